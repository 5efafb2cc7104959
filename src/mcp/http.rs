//! Streamable HTTP at `/mcp`, behind the gate.

use super::{
    Offer,
    audit::{Audit, Outcome, Subject},
    gate::{Caller, Gate},
    handler::Handler,
    sessions::Sessions,
};
use crate::{limits, meaning::Models, team::Team};
use anyhow::Context;
use http_body_util::{BodyExt, Full, LengthLimitError, Limited, combinators::BoxBody};
use hyper::{
    HeaderMap, Request, StatusCode,
    body::{Body, Bytes, Incoming},
    header::{self, HeaderValue},
    server::conn::http1,
    service::service_fn,
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    server::graceful::GracefulShutdown,
};
use rmcp::transport::streamable_http_server::{
    StreamableHttpServerConfig, StreamableHttpService,
    session::{SessionManager, local::LocalSessionManager},
};
use std::{
    io::Write,
    net::SocketAddr,
    num::NonZeroU32,
    sync::{Arc, Mutex},
    time::Duration,
};

const SESSION_HEADER: &str = "mcp-session-id";
/// For a request's headers, for its body, and for running calls at shutdown.
const PATIENCE: Duration = Duration::from_secs(30);

type Response = hyper::Response<BoxBody<Bytes, !>>;

pub struct Options {
    pub address: SocketAddr,
    pub allowed_hosts: Vec<String>,
    /// Nothing to serve without tokens.
    pub team: Option<Team>,
    pub models: Arc<Models>,
    pub calls_per_second: NonZeroU32,
    pub sessions_per_token: usize,
    pub idle: Duration,
    pub audit: Box<dyn Write + Send>,
}

struct Server {
    gate: Gate,
    sessions: Sessions,
    service: StreamableHttpService<Handler, LocalSessionManager>,
}

fn json(status: StatusCode, body: &serde_json::Value) -> Response {
    let mut response = Response::new(Full::from(body.to_string()).boxed());
    *response.status_mut() = status;
    response.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static("application/json"));
    response
}

fn refusal(status: StatusCode, message: &str) -> Response {
    json(status, &serde_json::json!({ "error": message }))
}

fn too_many(message: &str, wait: Duration) -> Response {
    let mut response = refusal(StatusCode::TOO_MANY_REQUESTS, message);
    response.headers_mut().insert(header::RETRY_AFTER, (wait.as_secs() + 1).into());
    response
}

fn text_of<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name).map(|value| value.to_str().unwrap_or_default())
}

impl Server {
    async fn answer(&self, request: Request<Incoming>) -> Response {
        match request.uri().path() {
            "/mcp" => {}
            "/health" | "/healthz" => return json(StatusCode::OK, &serde_json::json!({ "status": "ok" })),
            _ => return refusal(StatusCode::NOT_FOUND, "the MCP endpoint is /mcp"),
        }
        let credentials = text_of(request.headers(), "authorization").and_then(|value| value.split_once(' '));
        let caller = self.gate.admit(
            credentials.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")).map(|(_, token)| token.trim()),
        );
        let response = match &caller {
            Some(caller) => self.answer_caller(request, caller).await,
            None if self.gate.lacks_its_tokens() => refusal(
                StatusCode::SERVICE_UNAVAILABLE,
                "the server cannot read its tokens: `mcp-memory token list` on the host says why",
            ),
            None => {
                let mut response =
                    refusal(StatusCode::UNAUTHORIZED, "no valid token: send the header Authorization: Bearer TOKEN");
                response.headers_mut().insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
                response
            }
        };
        if !response.status().is_success() {
            let grant = caller.as_ref().and_then(|caller| caller.grant.as_ref());
            self.gate.audit.record(grant, Subject::Request { status: response.status().as_u16() }, Outcome::Refused);
        }
        response
    }

    async fn answer_caller(&self, request: Request<Incoming>, caller: &Arc<Caller>) -> Response {
        if let Some(wait) = caller.must_wait() {
            return too_many("this token is over its rate limit", wait);
        }
        let session = text_of(request.headers(), SESSION_HEADER).map(str::to_owned);
        if session.as_ref().is_some_and(|session| !self.sessions.belongs_to(session, &caller.grant)) {
            return refusal(StatusCode::NOT_FOUND, "this token has no such session: initialize again");
        }
        let (mut parts, body) = request.into_parts();
        let too_large = || refusal(StatusCode::PAYLOAD_TOO_LARGE, &limits::MESSAGE.refusal().cause);
        if body.size_hint().lower() > limits::MESSAGE.most as u64 {
            return too_large();
        }
        let body = match tokio::time::timeout(PATIENCE, Limited::new(body, limits::MESSAGE.most).collect()).await {
            Ok(Ok(body)) => body.to_bytes(),
            Ok(Err(error)) if error.is::<LengthLimitError>() => return too_large(),
            _ => return refusal(StatusCode::REQUEST_TIMEOUT, "the body did not arrive whole"),
        };
        parts.extensions.insert(caller.clone());
        let response = self
            .service
            .handle(Request::from_parts(parts, Full::<Bytes>::from(super::arguments::without_null(body.into()))))
            .await;
        if let Some(opened) = text_of(response.headers(), SESSION_HEADER).filter(|_| session.is_none())
            && !self.sessions.claim(opened, &caller.grant).await
        {
            let _ = self.sessions.manager.close_session(&opened.into()).await;
            return too_many("this token has too many open sessions: end one, or wait for one to expire", PATIENCE);
        }
        response
    }
}

/// The names under which the server may be addressed, against DNS rebinding.
fn config(address: SocketAddr, named: &[String]) -> StreamableHttpServerConfig {
    let own = if address.is_ipv6() { format!("[{}]", address.ip()) } else { address.ip().to_string() };
    let local = ["localhost", "127.0.0.1", "[::1]", &own].map(str::to_owned);
    let local_origins = local.iter().map(|host| format!("http://{host}:{}", address.port()));
    let named_origins = named
        .iter()
        .map(|host| if host.contains(':') { format!("https://{host}") } else { format!("https://{host}:*") });
    StreamableHttpServerConfig::default()
        .with_allowed_origins(local_origins.chain(named_origins))
        .with_allowed_hosts(local.iter().chain(named).cloned())
        .with_max_request_body_bytes(limits::MESSAGE.most)
        .with_json_response(true)
        .with_sse_retry(None)
}

fn stop_signal() -> std::io::Result<impl Future> {
    #[cfg(unix)]
    let mut terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?;
    #[cfg(windows)]
    let mut terminate = tokio::signal::windows::ctrl_break()?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = tokio::signal::ctrl_c() => {}
        }
    })
}

/// Serves until a signal, then finishes the running calls. Tells `listening` the address once it is bound.
pub fn serve(offer: Offer, options: Options, listening: impl FnOnce(SocketAddr)) -> anyhow::Result<()> {
    tokio::runtime::Builder::new_multi_thread().enable_all().build()?.block_on(async {
        let listener = tokio::net::TcpListener::bind(options.address).await;
        let listener =
            listener.with_context(|| format!("cannot listen on {}; choose another address", options.address))?;
        let config = config(listener.local_addr()?, &options.allowed_hosts);
        let streams = config.cancellation_token.clone();
        let burst = options.calls_per_second.saturating_add(options.calls_per_second.get());
        let quota = governor::Quota::per_second(options.calls_per_second).allow_burst(burst);
        let sessions = Sessions::new(options.idle, options.sessions_per_token);
        let handler = Handler(Arc::new(offer.clone()));
        let server = Arc::new(Server {
            service: StreamableHttpService::new(move || Ok(handler.clone()), sessions.manager.clone(), config),
            gate: Gate::new(offer, options.team, options.models, quota, Audit(Mutex::new(options.audit))),
            sessions,
        });
        let mut stop = std::pin::pin!(stop_signal()?);
        listening(listener.local_addr()?);

        let (connections, mut sweep) = (GracefulShutdown::new(), tokio::time::interval(options.idle.min(PATIENCE)));
        loop {
            tokio::select! {
                _ = &mut stop => break,
                _ = sweep.tick() => {
                    server.gate.forget_idle(options.idle);
                    server.sessions.forget_closed().await;
                }
                accepted = listener.accept() => match accepted {
                    Ok((stream, _)) => {
                        let _ = stream.set_nodelay(true);
                        let server = server.clone();
                        let service = service_fn(move |request| {
                            let server = server.clone();
                            async move { Ok::<_, !>(server.answer(request).await) }
                        });
                        let mut builder = http1::Builder::new();
                        builder.timer(TokioTimer::new()).header_read_timeout(PATIENCE);
                        tokio::spawn(connections.watch(builder.serve_connection(TokioIo::new(stream), service)));
                    }
                    // Out of file descriptors, most likely; some will be freed.
                    Err(_) => tokio::time::sleep(Duration::from_millis(50)).await,
                },
            }
        }
        drop(listener);
        let running = server.gate.running.clone();
        // Event streams never end by themselves, so they are closed once the replies have gone out.
        tokio::spawn(async move {
            running.close();
            for _ in 0..2 {
                running.wait().await;
                tokio::time::sleep(Duration::from_millis(150)).await;
            }
            streams.cancel();
        });
        let _ = tokio::time::timeout(PATIENCE, connections.shutdown()).await;
        Ok(())
    })
}
