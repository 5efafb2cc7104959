//! Asking the client which folders it has open.
#![expect(deprecated, reason = "clients of the revisions with a handshake name their workspace this way")]

use crate::mcp::Toolset;
use percent_encoding::percent_decode_str;
use rmcp::model::{ClientResult, ListRootsRequest, RequestId, ServerJsonRpcMessage, ServerRequest};
use std::{
    path::PathBuf,
    sync::{Arc, OnceLock},
};

/// The tools for a client that has these folders open.
pub type Reopen = Box<dyn Fn(&[PathBuf]) -> Toolset + Send + Sync>;

/// The tools that a call will run with. Empty while the client's answer is awaited.
pub type Slot = Arc<OnceLock<Arc<Toolset>>>;

fn path_of(uri: &str) -> Option<PathBuf> {
    let rest = percent_decode_str(uri.strip_prefix("file://")?).decode_utf8().ok()?;
    let local = rest.trim_prefix("localhost");
    let is_drive = |path: &str| path.as_bytes().get(1) == Some(&b':');
    let path = match local.strip_prefix('/') {
        _ if !cfg!(windows) => local.to_owned(),
        Some(path) if is_drive(path) => path.to_owned(),
        None if !is_drive(local) => format!("//{local}"),
        _ => local.to_owned(),
    };
    Some(PathBuf::from(path).components().collect()).filter(|path: &PathBuf| path.is_absolute())
}

pub fn folders_in(answer: ClientResult) -> Vec<PathBuf> {
    let ClientResult::ListRootsResult(listed) = answer else { return Vec::new() };
    listed.roots.iter().filter_map(|root| path_of(&root.uri)).collect()
}

pub struct Roots {
    /// Whether the client offers them and has not been asked since they changed.
    pub is_outdated: bool,
    /// What calls get when no answer comes.
    latest: Arc<Toolset>,
    slot: Slot,
    questions: u64,
}

impl Roots {
    pub fn new(toolset: Arc<Toolset>) -> Self {
        Self { is_outdated: false, slot: Arc::new(toolset.clone().into()), latest: toolset, questions: 0 }
    }

    pub fn slot(&self) -> Slot {
        self.slot.clone()
    }

    pub fn latest(&self) -> Arc<Toolset> {
        self.latest.clone()
    }

    fn question_id(&self) -> RequestId {
        RequestId::String(format!("roots-{}", self.questions).into())
    }

    /// The request to send. Calls that arrive from now on wait for its answer.
    pub fn ask(&mut self) -> ServerJsonRpcMessage {
        if self.slot.get().is_some() {
            self.slot = Slot::default();
        }
        (self.is_outdated, self.questions) = (false, self.questions + 1);
        ServerJsonRpcMessage::request(ServerRequest::ListRootsRequest(ListRootsRequest::default()), self.question_id())
    }

    pub fn is_latest_question(&self, id: &RequestId) -> bool {
        *id == self.question_id()
    }

    /// Lets the waiting calls, and all later ones, run with `toolset`.
    pub fn settle(&mut self, toolset: Arc<Toolset>) {
        if self.slot.set(toolset.clone()).is_err() {
            self.slot = Arc::new(toolset.clone().into());
        }
        self.latest = toolset;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_uri_is_decoded() {
        let (uri, path) = match cfg!(windows) {
            true => ("file:///c%3A/my%20work/%E5%BA%97/", r"c:\my work\店"),
            false => ("file:///my%20work/%E5%BA%97/", "/my work/店"),
        };
        assert_eq!(path_of(uri), Some(path.into()));
    }

    #[test]
    fn other_schemes_name_no_folder() {
        assert_eq!(path_of("vscode-remote://ssh/home/a"), None);
    }
}
