//! Answering one HTTP request.

use super::{
    PATIENCE,
    allowance::Charge,
    audit::{Outcome, Subject},
    gate::{Gate, Principal, Refusal},
    sessions::Sessions,
    strangers::Ticket,
};
use crate::{
    limits,
    mcp::{handler::Handler, message},
};
use http_body_util::{BodyExt, Full, combinators::BoxBody};
use hyper::{
    HeaderMap, Request, StatusCode,
    body::{Body, Bytes, Frame, Incoming, SizeHint},
    header::{self, HeaderValue},
};
use rmcp::transport::streamable_http_server::{StreamableHttpService, session::local::LocalSessionManager};
use std::{
    pin::Pin,
    sync::Arc,
    task::{Context, Poll},
    time::Duration,
};
use tokio::sync::OwnedSemaphorePermit;
use tokio_util::sync::WaitForCancellationFutureOwned;

const SESSION_HEADER: &str = "mcp-session-id";
const TOKEN_HINT: &str = "send the header Authorization: Bearer TOKEN";
/// What even the smallest call counts for while it waits its turn.
const LEAST_CHARGE: usize = 16 << 10;

type Response = hyper::Response<BoxBody<Bytes, !>>;

/// Why a request is not passed on to the protocol.
struct Rejection {
    status: StatusCode,
    message: String,
    retry_after: Option<Duration>,
}

impl Rejection {
    fn new(status: StatusCode, message: impl Into<String>) -> Self {
        Self { status, message: message.into(), retry_after: None }
    }

    fn too_many(message: &str, wait: Duration) -> Self {
        Self { retry_after: Some(wait), ..Self::new(StatusCode::TOO_MANY_REQUESTS, message) }
    }

    fn too_much_at_once() -> Self {
        Self::too_many("this token has too many requests, or bytes of them, open at once", Duration::ZERO)
    }

    fn into_response(self) -> Response {
        let mut response = json(self.status, &serde_json::json!({ "error": self.message }));
        if let Some(wait) = self.retry_after {
            response.headers_mut().insert(header::RETRY_AFTER, (wait.as_secs() + 1).into());
        }
        if self.status == StatusCode::UNAUTHORIZED {
            response.headers_mut().insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}

impl From<Refusal> for Rejection {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::NoValidToken => Self::new(StatusCode::UNAUTHORIZED, format!("no valid token: {TOKEN_HINT}")),
            Refusal::TokensUnreadable => Self::new(
                StatusCode::SERVICE_UNAVAILABLE,
                "the server cannot read its tokens: `mcp-memory token list` on the host says why",
            ),
        }
    }
}

fn json(status: StatusCode, body: &serde_json::Value) -> Response {
    let mut response = Response::new(Full::from(body.to_string()).boxed());
    *response.status_mut() = status;
    response.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static("application/json"));
    response
}

fn text_of<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name).map(|value| value.to_str().unwrap_or_default())
}

fn bearer_token(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = text_of(headers, "authorization")?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

/// A reply's body, which counts as an open request and ends when its token is revoked.
struct Stream {
    body: BoxBody<Bytes, !>,
    revoked: Pin<Box<WaitForCancellationFutureOwned>>,
    _principal: Arc<Principal>,
    _open_request: OwnedSemaphorePermit,
}

impl Body for Stream {
    type Data = Bytes;
    type Error = !;

    fn poll_frame(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<Option<Result<Frame<Bytes>, !>>> {
        match Pin::new(&mut self.body).poll_frame(context) {
            Poll::Pending => self.revoked.as_mut().poll(context).map(|()| None),
            ready => ready,
        }
    }

    fn is_end_stream(&self) -> bool {
        self.body.is_end_stream()
    }

    fn size_hint(&self) -> SizeHint {
        self.body.size_hint()
    }
}

/// Reads a message, and charges its bytes as they come.
async fn read_message(mut body: Incoming, charge: &mut Charge) -> Result<Vec<u8>, Rejection> {
    let too_large = |error: crate::error::Error| Rejection::new(StatusCode::PAYLOAD_TOO_LARGE, error.cause);
    let incomplete = || Rejection::new(StatusCode::REQUEST_TIMEOUT, "the body did not arrive whole");
    let mut reserve = |bytes: usize| charge.raise_to(bytes).then_some(()).ok_or_else(Rejection::too_much_at_once);
    let announced = usize::try_from(body.size_hint().lower()).unwrap_or(usize::MAX);
    limits::MESSAGE.check(announced).map_err(too_large)?;
    reserve(announced)?;
    let (mut bytes, deadline) = (Vec::with_capacity(announced), tokio::time::Instant::now() + PATIENCE);
    while let Some(frame) = tokio::time::timeout_at(deadline, body.frame()).await.map_err(|_| incomplete())? {
        bytes.extend_from_slice(&frame.map_err(|_| incomplete())?.into_data().unwrap_or_default());
        limits::MESSAGE.check(bytes.len()).map_err(too_large)?;
        reserve(bytes.len())?;
    }
    reserve(message::weigh_message(&bytes).map_err(too_large)?)?;
    Ok(message::without_null(bytes.into()).into_owned())
}

pub struct Endpoint {
    pub gate: Arc<Gate>,
    pub sessions: Sessions,
    pub service: StreamableHttpService<Handler, LocalSessionManager>,
}

impl Endpoint {
    pub async fn answer(&self, request: Request<Incoming>, connection: &Ticket) -> Response {
        match request.uri().path() {
            "/mcp" => self.answer_mcp(request, connection).await,
            "/health" | "/healthz" if self.gate.refresh() => json(StatusCode::OK, &serde_json::json!({"status": "ok"})),
            "/health" | "/healthz" => Rejection::from(Refusal::TokensUnreadable).into_response(),
            // A client with no token looks for OAuth here, and shows this answer.
            _ => {
                let message = format!("the MCP endpoint is /mcp, and there is no OAuth: {TOKEN_HINT}");
                Rejection::new(StatusCode::NOT_FOUND, message).into_response()
            }
        }
    }

    async fn answer_mcp(&self, request: Request<Incoming>, connection: &Ticket) -> Response {
        let (grant, outcome) = match self.gate.admit(bearer_token(request.headers())) {
            Ok(principal) => {
                connection.leave();
                (principal.grant.clone(), self.answer_principal(request, principal).await)
            }
            Err(refusal) => (None, Err(refusal.into())),
        };
        let response = outcome.unwrap_or_else(Rejection::into_response);
        if !response.status().is_success() {
            self.gate.audit.record(
                grant.as_ref(),
                Subject::Request { status: response.status().as_u16() },
                Outcome::Refused,
            );
        }
        response
    }

    async fn answer_principal(
        &self,
        request: Request<Incoming>,
        principal: Arc<Principal>,
    ) -> Result<Response, Rejection> {
        if let Some(wait) = principal.allowance.must_wait() {
            return Err(Rejection::too_many("this token is over its rate limit", wait));
        }
        let open_request = principal.allowance.open_request().ok_or_else(Rejection::too_much_at_once)?;
        let mut charge = principal.allowance.charge(LEAST_CHARGE).ok_or_else(Rejection::too_much_at_once)?;
        let session = text_of(request.headers(), SESSION_HEADER).map(str::to_owned);
        if session.as_ref().is_some_and(|session| !self.sessions.belongs_to(session, &principal.grant)) {
            return Err(Rejection::new(StatusCode::NOT_FOUND, "this token has no such session: initialize again"));
        }
        let (mut parts, body) = request.into_parts();
        let message = read_message(body, &mut charge).await?;
        // The body can have taken a while.
        self.gate.admit(bearer_token(&parts.headers))?;
        parts.extensions.insert(principal.clone());
        // The call's context holds this, so the charge lasts until the call is done.
        parts.extensions.insert(Arc::new(charge));
        let response = self.service.handle(Request::from_parts(parts, Full::<Bytes>::from(message))).await;
        if let Some(opened) = text_of(response.headers(), SESSION_HEADER).filter(|_| session.is_none())
            && !self.sessions.claim(opened, &principal.grant).await
        {
            let message = "this token has too many open sessions: end one, or wait for one to expire";
            return Err(Rejection::too_many(message, PATIENCE));
        }
        let revoked = Box::pin(principal.revoked.clone().cancelled_owned());
        Ok(response.map(|body| Stream { body, revoked, _principal: principal, _open_request: open_request }.boxed()))
    }
}
