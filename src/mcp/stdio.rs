//! MCP on stdio, one request at a time.
//!
//! The next line is read only once the last request is answered. So each call sees those before it, every
//! request gets its reply before the end of input is noticed, and plain blocking I/O needs no second thread.

use super::{Offer, handler::Handler, message};
use crate::limits;
use rmcp::{
    ErrorData, RoleServer, ServiceExt,
    model::{ClientJsonRpcMessage, ErrorCode, JsonRpcMessage, RequestId, ServerJsonRpcMessage},
    transport::Transport,
};
use serde::Deserialize;
use serde_json::value::RawValue;
use std::{
    collections::VecDeque,
    io::{self, BufRead, Read, Write},
    sync::Arc,
};

#[derive(Default)]
struct Lines {
    is_answering: bool,
    is_closed: bool,
    batch: Option<Batch>,
}

/// Several messages on one line, which the 2025-03-26 revision allows.
struct Batch {
    waiting: VecDeque<Box<RawValue>>,
    replies: Vec<Vec<u8>>,
}

/// The id of a message that is otherwise unusable, if it can be found.
fn id_of(bytes: &[u8]) -> Option<RequestId> {
    #[derive(Deserialize)]
    struct Addressed {
        id: RequestId,
    }
    serde_json::from_slice::<Addressed>(bytes).ok().map(|message| message.id)
}

impl Lines {
    fn write(&mut self, mut line: Vec<u8>) {
        line.push(b'\n');
        self.is_closed |= io::stdout().lock().write_all(&line).is_err();
    }

    fn reply(&mut self, message: &ServerJsonRpcMessage) {
        let json = serde_json::to_vec(message).unwrap_or_default();
        match &mut self.batch {
            Some(batch) => batch.replies.push(json),
            None => self.write(json),
        }
    }

    fn refuse(&mut self, code: ErrorCode, cause: String, id: Option<RequestId>) {
        self.reply(&ServerJsonRpcMessage::error(ErrorData::new(code, cause, None), id));
    }

    /// The next message's bytes, or nothing at the end of input.
    fn next(&mut self) -> Option<Vec<u8>> {
        loop {
            if let Some(message) = self.batch.as_mut().and_then(|batch| batch.waiting.pop_front()) {
                return Some(message.get().into());
            }
            if let Some(Batch { replies, .. }) = self.batch.take().filter(|batch| !batch.replies.is_empty()) {
                self.write([&b"["[..], &replies.join(&b','), b"]"].concat());
            }
            let (mut input, mut line) = (io::stdin().lock(), Vec::new());
            if self.is_closed
                || input.by_ref().take(limits::MESSAGE.most as u64 + 2).read_until(b'\n', &mut line).ok()? == 0
            {
                return None;
            }
            let line_end = [&b"\r\n"[..], b"\n"].into_iter().find(|end| line.ends_with(end)).unwrap_or_default();
            if let Err(refusal) = limits::MESSAGE.check(line.len() - line_end.len()) {
                // Clients write the id first or last, so the two ends of the line find it.
                let mut end = line[line.len() - 256..].to_vec();
                while !end.ends_with(b"\n") && input.by_ref().take(1 << 16).read_until(b'\n', &mut end).ok()? > 0 {
                    end.drain(..end.len() - 256);
                }
                let first = memchr::memmem::find(&line[..256], b"\"params\"")
                    .map(|at| [&line[..at], b"\"params\":0}"].concat());
                let last = memchr::memmem::rfind(&end, b"\"id\"").map(|at| [b"{", &end[at..]].concat());
                self.refuse(
                    ErrorCode::INVALID_REQUEST,
                    refusal.to_string(),
                    [first, last].iter().flatten().find_map(|part| id_of(part)),
                );
                continue;
            }
            let line = line.trim_prefix("\u{feff}".as_bytes()).trim_ascii();
            if let Err(refusal) = message::weigh_message(line) {
                self.refuse(ErrorCode::INVALID_REQUEST, refusal.to_string(), id_of(line));
                continue;
            }
            match line.starts_with(b"[").then(|| serde_json::from_slice::<VecDeque<_>>(line)) {
                Some(Ok(batch)) if !batch.is_empty() => {
                    self.batch = Some(Batch { waiting: batch, replies: Vec::new() })
                }
                _ if line.is_empty() => {}
                _ => return Some(line.to_vec()),
            }
        }
    }
}

impl Transport<RoleServer> for Lines {
    type Error = io::Error;

    fn send(&mut self, message: ServerJsonRpcMessage) -> impl Future<Output = io::Result<()>> + Send + 'static {
        self.reply(&message);
        self.is_answering = false;
        std::future::ready(Ok(()))
    }

    async fn receive(&mut self) -> Option<ClientJsonRpcMessage> {
        if self.is_answering {
            // rmcp drops this future to send the reply, and then asks again.
            std::future::pending::<()>().await;
        }
        loop {
            let bytes = message::without_null(self.next()?);
            match serde_json::from_slice(&bytes) {
                Ok(request @ JsonRpcMessage::Request(_)) => {
                    self.is_answering = true;
                    return Some(request);
                }
                // We ask nothing, and no call is left running for a notification to cancel.
                Ok(_) => {}
                Err(error) => {
                    let code = if error.is_data() { ErrorCode::INVALID_REQUEST } else { ErrorCode::PARSE_ERROR };
                    self.refuse(
                        code,
                        format!("not a valid message: {}", crate::text::clip(&error.to_string(), 200)),
                        id_of(&bytes),
                    );
                }
            }
        }
    }

    async fn close(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Serves until the input ends or the client goes away.
pub fn serve(offer: Offer) -> anyhow::Result<()> {
    use rmcp::service::ServerInitializeError::ConnectionClosed;
    offer
        .context
        .store
        .iter()
        .filter(|_| offer.has(crate::commands::Group::Notes))
        .for_each(|store| store.resume_upkeep());
    let handler = Handler(Arc::new(offer));
    tokio::runtime::Builder::new_current_thread().enable_time().build()?.block_on(async {
        loop {
            match handler.clone().serve(Lines::default()).await {
                Ok(running) => return Ok(running.waiting().await.map(drop)?),
                Err(ConnectionClosed(_)) => return Ok(()),
                // The client has had its error, and may try another handshake.
                Err(_) => {}
            }
        }
    })
}
