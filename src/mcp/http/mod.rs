//! Streamable HTTP at `/mcp`, behind the gate.

mod allowance;
mod audit;
mod endpoint;
mod gate;
mod sessions;
mod strangers;

pub(super) use audit::Outcome;
pub(super) use gate::Principal;

use super::{Toolset, handler::Handler};
use crate::{limits, meaning::Models, team::Team};
use anyhow::Context;
use audit::Audit;
use endpoint::Endpoint;
use gate::{Gate, Rules};
use hyper::{server::conn::http1, service::service_fn};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    server::graceful::GracefulShutdown,
};
use rmcp::transport::streamable_http_server::{StreamableHttpServerConfig, StreamableHttpService};
use sessions::Sessions;
use std::{
    io::Write,
    net::SocketAddr,
    num::NonZeroU32,
    sync::{Arc, Mutex},
    time::Duration,
};
use strangers::{Strangers, Ticket};
use tokio::net::{TcpListener, TcpStream};

/// For a request's headers, for its body, and for running calls at shutdown.
const PATIENCE: Duration = Duration::from_secs(30);
/// How soon a revoked token's open streams close.
const REVOCATION_DELAY: Duration = Duration::from_millis(250);
/// A connection's read buffer, and so the most bytes of headers.
const BUFFER: usize = 64 << 10;
/// A token may have this many requests open, besides a stream for each session.
const OPEN_REQUESTS: usize = 256;

pub struct Options {
    pub address: SocketAddr,
    pub allowed_hosts: Vec<String>,
    /// Nothing to serve without tokens.
    pub team: Option<Team>,
    pub models: Arc<Models>,
    pub calls_per_second: NonZeroU32,
    pub space_quota: u64,
    pub sessions_per_token: usize,
    pub idle: Duration,
    pub audit: Box<dyn Write + Send>,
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

fn endpoint(toolset: Toolset, options: Options, config: StreamableHttpServerConfig) -> Endpoint {
    let burst = options.calls_per_second.saturating_add(options.calls_per_second.get());
    let rules = Rules {
        team: options.team,
        models: options.models,
        rate: governor::Quota::per_second(options.calls_per_second).allow_burst(burst),
        open_requests: options.sessions_per_token.saturating_add(OPEN_REQUESTS),
        space_quota: options.space_quota,
    };
    let (sessions, handler) =
        (Sessions::new(options.idle, options.sessions_per_token), Handler(Arc::new(toolset.clone())));
    Endpoint {
        service: StreamableHttpService::new(move || Ok(handler.clone()), sessions.manager.clone(), config),
        gate: Gate::new(toolset, rules, Audit(Mutex::new(options.audit))),
        sessions,
    }
}

fn spawn_connection(stream: TcpStream, ticket: Ticket, endpoint: Arc<Endpoint>, connections: &GracefulShutdown) {
    let _ = stream.set_nodelay(true);
    let (evicted, ticket) = (ticket.evicted.clone(), Arc::new(ticket));
    let service = service_fn(move |request| {
        let (endpoint, ticket) = (endpoint.clone(), ticket.clone());
        async move { Ok::<_, !>(endpoint.answer(request, &ticket).await) }
    });
    let mut builder = http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(BUFFER);
    tokio::spawn(
        evicted.run_until_cancelled_owned(connections.watch(builder.serve_connection(TokioIo::new(stream), service))),
    );
}

async fn accept(listener: TcpListener, endpoint: &Arc<Endpoint>, connections: &GracefulShutdown) -> ! {
    let strangers = Strangers::new();
    loop {
        if strangers.is_full() {
            // Those already here get the time to show a token, and those that were closed to let go.
            tokio::time::sleep(Duration::from_micros(100)).await;
        }
        match listener.accept().await {
            Ok((stream, _)) => spawn_connection(stream, strangers.arrive(), endpoint.clone(), connections),
            Err(error) => {
                // Out of file descriptors, most likely.
                log::debug!("cannot accept a connection: {error}");
                strangers.evict_oldest();
                tokio::time::sleep(Duration::from_millis(10)).await;
            }
        }
    }
}

async fn look_after(endpoint: &Endpoint, idle: Duration) -> ! {
    loop {
        tokio::time::sleep(REVOCATION_DELAY).await;
        endpoint.gate.refresh();
        endpoint.gate.forget_idle(idle);
        endpoint.sessions.forget_closed().await;
    }
}

/// Serves until a signal, then finishes the running calls. Tells `listening` the address once it is bound.
pub fn serve(toolset: Toolset, options: Options, listening: impl FnOnce(SocketAddr)) -> anyhow::Result<()> {
    tokio::runtime::Builder::new_multi_thread().enable_all().build()?.block_on(async {
        let listener = TcpListener::bind(options.address).await;
        let listener =
            listener.with_context(|| format!("cannot listen on {}; choose another address", options.address))?;
        let (config, idle) = (config(listener.local_addr()?, &options.allowed_hosts), options.idle);
        let streams = config.cancellation_token.clone();
        let (endpoint, connections) = (Arc::new(endpoint(toolset, options, config)), GracefulShutdown::new());
        let stop = stop_signal()?;
        listening(listener.local_addr()?);
        tokio::select! {
            _ = stop => {}
            never = accept(listener, &endpoint, &connections) => never,
            never = look_after(&endpoint, idle) => never,
        }
        let running = endpoint.gate.running.clone();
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
