//! The files that stand beside a notes file.

use super::{TEMPORARY_SUFFIX, paths::with_suffix};
use std::path::{Path, PathBuf};

pub struct SideFiles {
    pub lock: PathBuf,
    pub history: PathBuf,
    /// Of the notes and of the history, while either is being rewritten.
    pub temporary: [PathBuf; 2],
}

impl SideFiles {
    /// `notes` is a real path.
    pub fn of(notes: &Path) -> Self {
        let history = with_suffix(notes, ".history");
        let temporary = [notes, &history].map(|path| with_suffix(path, TEMPORARY_SUFFIX));
        Self { lock: with_suffix(notes, ".lock"), history, temporary }
    }

    /// The notes file that `path` would be the history of.
    pub fn notes_of_history(path: &Path) -> Option<PathBuf> {
        (path.extension()? == "history").then(|| path.with_extension(""))
    }

    pub fn all(self) -> Vec<PathBuf> {
        [self.lock, self.history].into_iter().chain(self.temporary).collect()
    }
}
