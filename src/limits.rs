//! The documented limits. Past one, the answer is a quick refusal and nothing changes.

use crate::error::{Error, Result};

pub struct Limit {
    pub most: usize,
    what: &'static str,
    shown: &'static str,
    hint: &'static str,
}

const MIB: usize = 1 << 20;

pub const NOTE: Limit = Limit::new(64 << 10, "a note", "64 KiB (65536 bytes)", "Split it into shorter notes.");
pub const TAGS: Limit = Limit::new(32, "a note", "32 tags", "Use fewer tags.");
pub const NAME: Limit = Limit::new(200, "a tag or project name", "200 characters", "Use a shorter name.");
pub const QUERY: Limit = Limit::new(2000, "a query", "2,000 characters", "Use a shorter query.");
pub const PAGE: Limit = Limit::new(MIB, "a page", "1 MiB (1048576 bytes)", "Use a smaller `limit` and read in pages.");
pub const WRITE: Limit = Limit::new(8 * MIB, "a write", "8 MiB", "Write it in parts with `append`.");
pub const EDITED: Limit = Limit::new(8 * MIB, "an edited file", "8 MiB", "Edit it with another program.");
pub const EDITS: Limit = Limit::new(1000, "one call", "1,000 edits", "Make several calls.");
pub const MANIFEST: Limit = Limit::new(8 * MIB, "a manifest", "8 MiB", "Read it in pages with `read_file`.");
pub const GENERATED: Limit = Limit::new(8 * MIB, "a file of unknown size", "8 MiB", "Copy it to a disk first.");
pub const IMAGE: Limit = Limit::new(8 * MIB, "an image", "8 MiB", "Make a smaller copy.");
pub const MESSAGE: Limit = Limit::new(16 * MIB, "a protocol message", "16 MiB", "Send less in one call.");
pub const VALUES: Limit = Limit::new(100_000, "a protocol message", "100,000 JSON values", "Send less in one call.");
pub const HANDSHAKE: Limit = Limit::new(128 << 10, "an initialize request", "128 KiB", "Send a smaller clientInfo.");
pub const IMPORT: Limit = Limit::new(1024 * MIB, "an imported file", "1 GiB", "Split the file.");
pub const DEPTH: Limit = Limit::new(64, "the depth", "64", "Use a smaller `maxDepth`.");
pub const FILES: Limit = Limit::new(1_000_000, "a listing", "1,000,000 files", "Use a smaller `maxFiles`.");

impl Limit {
    const fn new(most: usize, what: &'static str, shown: &'static str, hint: &'static str) -> Self {
        Self { most, what, shown, hint }
    }

    pub fn check(&self, size: usize) -> Result<()> {
        if size <= self.most { Ok(()) } else { Err(self.refusal()) }
    }

    pub fn refusal(&self) -> Error {
        Error::new(format!("too large: the limit for {} is {}", self.what, self.shown), self.hint)
    }
}

/// The most bytes of text in one tool result, unless `--max-output` says otherwise.
pub const DEFAULT_BUDGET: usize = 32_000;
