//! Committing to the notes file: one record is appended, and any other change replaces the file.

use super::{
    LastCommit, keep_out_of_git,
    revision::{ALWAYS_CHECKED, FileRevision},
    rewrite::{self, Patch},
    seal::Evidence,
    source::Source,
};
use crate::{
    disk::{Lock, SideFiles, Signature},
    error::Result,
    format::{self, Past},
    storage::{Commit, Edit, Fingerprint, Revision, Transaction},
};
use std::path::PathBuf;

pub(super) struct FileTransaction<'a> {
    pub base: FileRevision<'a>,
    /// The file's path, with no symlink in it.
    pub real: PathBuf,
    pub _lock: Lock,
}

impl FileTransaction<'_> {
    fn history(&self) -> Result<Source> {
        Source::open(&SideFiles::of(&self.real).history)
    }

    fn record(&self, events: &[Past]) -> Result<()> {
        if events.is_empty() {
            return Ok(());
        }
        keep_out_of_git(&self.real);
        self.base.file.seals.folder().record_source();
        let (history, lines) = (self.history()?, events.iter().cloned().map(Past::into_line).collect::<Vec<_>>());
        history.append(&history.path, &history.continuation(&lines)?, |_| {})
    }

    /// Tells readers what has changed, as soon as they can see it.
    fn announce(&self, commit: LastCommit, signature: Signature) {
        let (file, fingerprint) = (self.base.file, commit.to);
        file.remember(commit);
        if fingerprint.length > ALWAYS_CHECKED && signature.has_fine_clock() {
            file.seals.set(signature, fingerprint, Evidence::Written);
        }
    }

    fn append(&self, lines: &[u8]) -> Result<()> {
        let from = self.base.fingerprint()?;
        let edits = vec![Edit { old: from.length..from.length, length: lines.len() as u64 }];
        let commit = LastCommit { from, to: from.then(Fingerprint::of(lines)), edits };
        self.base.source.append(&self.real, lines, |signature| self.announce(commit, signature))
    }

    fn rewrite(&self, patches: &[Patch]) -> Result<()> {
        let from = self.base.fingerprint()?;
        let edits = patches.iter().map(Patch::edit).collect();
        rewrite::apply(&self.base.source, &self.real, from, patches, |to, signature| {
            self.announce(LastCommit { from, to, edits }, signature);
        })
    }
}

impl Transaction for FileTransaction<'_> {
    fn base(&self) -> &dyn Revision {
        &self.base
    }

    fn commit(&self, commit: &Commit) -> Result<()> {
        self.record(&commit.history)?;
        let source = &self.base.source;
        match (&commit.splices[..], &commit.appended[..]) {
            ([], []) => Ok(()),
            // A crash can tear an append, which for one record leaves no note, but for several would leave some.
            ([], one @ [_]) => self.append(&source.continuation(one)?),
            (splices, appended) => self.rewrite(&rewrite::patches(&self.base, splices, appended)?),
        }
    }

    fn erase_history(&self, is_erased: &dyn Fn(&Past) -> bool) -> Result<()> {
        let history = self.history()?;
        let lines = history.read_all()?;
        let erased = format::entries(&lines, true).filter(|entry| is_erased(&Past::from_line(entry.note.clone())));
        let removal = |entry: format::Entry| Patch { old: entry.span.start as u64..entry.span.end as u64, new: vec![] };
        let patches: Vec<_> = erased.map(removal).collect();
        if !patches.is_empty() {
            rewrite::apply(&history, &history.path, Fingerprint::of(&lines), &patches, |_, _| {})?;
        }
        // A crash may have left copies in these.
        SideFiles::of(&self.real).temporary.iter().for_each(|temporary| drop(std::fs::remove_file(temporary)));
        Ok(())
    }
}
