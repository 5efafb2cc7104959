//! Messages as lines on stdin and stdout.

use crate::{limits, mcp::message, text};
use memchr::memmem;
use rmcp::{
    ErrorData,
    model::{ClientJsonRpcMessage, ErrorCode, RequestId, ServerJsonRpcMessage},
};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use std::{
    io::{self, BufRead, Read, Write},
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

/// How much of each end of an overlong line is searched for its id.
const END: usize = 256;

static HAS_CLIENT_GONE: AtomicBool = AtomicBool::new(false);

fn write_line(mut line: Vec<u8>) {
    line.push(b'\n');
    HAS_CLIENT_GONE.fetch_or(io::stdout().lock().write_all(&line).is_err(), Relaxed);
}

pub fn send(message: &impl Serialize) {
    write_line(serde_json::to_vec(message).unwrap_or_default());
}

/// The replies to several messages on one line, which the 2025-03-26 revision allows. They go out together.
#[derive(Default)]
pub struct Batch(Mutex<Vec<Vec<u8>>>);

impl Drop for Batch {
    fn drop(&mut self) {
        let replies = self.0.get_mut().unwrap_or_else(PoisonError::into_inner);
        if !replies.is_empty() {
            write_line([&b"["[..], &replies.join(&b','), b"]"].concat());
        }
    }
}

/// Where the reply to a message goes.
#[derive(Clone)]
pub enum ReplyTo {
    Line,
    Batch(Arc<Batch>),
}

impl ReplyTo {
    pub fn send(self, reply: &ServerJsonRpcMessage) {
        match self {
            Self::Line => send(reply),
            Self::Batch(batch) => batch
                .0
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .push(serde_json::to_vec(reply).unwrap_or_default()),
        }
    }

    fn refuse(self, code: ErrorCode, cause: String, id: Option<RequestId>) {
        self.send(&ServerJsonRpcMessage::error(ErrorData::new(code, cause, None), id));
    }
}

pub struct Received {
    pub message: ClientJsonRpcMessage,
    /// About the memory that it takes.
    pub weight: usize,
    pub reply_to: ReplyTo,
}

/// The id of a message that is otherwise unusable, if it can be found.
fn id_of(bytes: &[u8]) -> Option<RequestId> {
    #[derive(Deserialize)]
    struct Addressed {
        id: RequestId,
    }
    serde_json::from_slice::<Addressed>(bytes).ok().map(|message| message.id)
}

/// Reads past the rest of a line that begins with `start`. Clients write the id first or last, so its ends find it.
fn skip_overlong(start: &[u8], input: &mut impl BufRead) -> Option<RequestId> {
    let mut end = start[start.len() - END..].to_vec();
    while !end.ends_with(b"\n") && input.take(1 << 16).read_until(b'\n', &mut end).ok()? > 0 {
        end.drain(..end.len() - END);
    }
    let first = memmem::find(&start[..END], b"\"params\"").map(|at| [&start[..at], b"\"params\":0}"].concat());
    let last = memmem::rfind(&end, b"\"id\"").map(|at| [b"{", &end[at..]].concat());
    [first, last].iter().flatten().find_map(|part| id_of(part))
}

fn parse(bytes: &[u8], weight: usize, reply_to: ReplyTo) -> Option<Received> {
    match serde_json::from_slice(&message::without_null(bytes.into())) {
        Ok(message) => Some(Received { message, weight, reply_to }),
        Err(error) => {
            let code = if error.is_data() { ErrorCode::INVALID_REQUEST } else { ErrorCode::PARSE_ERROR };
            reply_to.refuse(
                code,
                format!("not a valid message: {}", text::clip(&error.to_string(), 200)),
                id_of(bytes),
            );
            None
        }
    }
}

fn messages_in(line: &[u8]) -> Vec<Received> {
    let weight = match message::weigh_message(line) {
        Ok(weight) => weight,
        Err(refusal) => {
            ReplyTo::Line.refuse(ErrorCode::INVALID_REQUEST, refusal.to_string(), id_of(line));
            return Vec::new();
        }
    };
    let batch = line.starts_with(b"[").then(|| serde_json::from_slice::<Vec<&RawValue>>(line).ok()).flatten();
    match batch.filter(|batch| !batch.is_empty()) {
        Some(batch) => {
            let (reply_to, share) = (ReplyTo::Batch(Arc::default()), weight / batch.len());
            batch.iter().filter_map(|raw| parse(raw.get().as_bytes(), share, reply_to.clone())).collect()
        }
        None if line.is_empty() => Vec::new(),
        None => parse(line, weight, ReplyTo::Line).into_iter().collect(),
    }
}

/// The usable messages of the next line; the others are refused here. Nothing once the client has gone.
pub fn receive() -> Option<Vec<Received>> {
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    let longest = (limits::MESSAGE.most + "\r\n".len()) as u64;
    if HAS_CLIENT_GONE.load(Relaxed) || input.by_ref().take(longest).read_until(b'\n', &mut line).ok()? == 0 {
        return None;
    }
    let content = line.strip_suffix(b"\r\n").unwrap_or(line.trim_suffix(b"\n"));
    if let Err(refusal) = limits::MESSAGE.check(content.len()) {
        ReplyTo::Line.refuse(ErrorCode::INVALID_REQUEST, refusal.to_string(), skip_overlong(&line, &mut input));
        return Some(Vec::new());
    }
    Some(messages_in(content.trim_prefix("\u{feff}".as_bytes()).trim_ascii()))
}
