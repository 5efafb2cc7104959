//! The notes file, with its lock and its history beside it.

mod revision;
mod rewrite;
mod seal;
mod source;
mod transaction;

use super::{Edit, Fingerprint, Revision, Storage, Transaction, Usage};
use crate::{
    cancel::Cancel,
    disk::{self, Lock, SideFiles, paths},
    error::{IoContext, Result},
    format::{self, Past},
    git::Repository,
};
use revision::FileRevision;
use seal::Seals;
use source::Source;
use std::{
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};
use transaction::FileTransaction;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sharing {
    /// It holds exactly the current notes, wherever it is.
    Personal,
    /// If it is in a git repository, git may merge it.
    ByLocation,
}

pub struct NotesFile {
    path: PathBuf,
    sharing: Sharing,
    seals: Seals,
    last_commit: Mutex<Option<LastCommit>>,
}

/// What this process changed last, which spares its readers finding that out.
struct LastCommit {
    from: Fingerprint,
    to: Fingerprint,
    edits: Vec<Edit>,
}

/// The history holds deleted notes, which must not reach a team through `git add .`.
fn keep_out_of_git(notes: &Path) {
    let excluded = Repository::around(disk::parent(notes)).map(|git| git.exclude(&SideFiles::of(notes).all()));
    if let Some(Err(error)) = excluded {
        log::warn!("the history may get committed: {}", error.diagnosis());
    }
}

impl NotesFile {
    /// Touches nothing on disk. What is derived from the file goes to its folder in `derived`.
    pub fn new(path: PathBuf, sharing: Sharing, derived: disk::DerivedFolder) -> Self {
        Self { path, sharing, seals: Seals::new(derived), last_commit: Mutex::default() }
    }

    fn side_files(&self) -> SideFiles {
        SideFiles::of(&paths::real_or_same(&self.path))
    }

    fn edits_between(&self, from: Fingerprint, to: Fingerprint) -> Option<Vec<Edit>> {
        let last = self.last_commit.lock().unwrap_or_else(PoisonError::into_inner);
        last.as_ref().filter(|last| last.from == from && last.to == to).map(|last| last.edits.clone())
    }

    fn remember(&self, commit: LastCommit) {
        *self.last_commit.lock().unwrap_or_else(PoisonError::into_inner) = Some(commit);
    }
}

impl Storage for NotesFile {
    fn revision(&self) -> Result<Box<dyn Revision + '_>> {
        Ok(Box::new(FileRevision::open(self)?))
    }

    fn begin(&self, cancel: &Cancel) -> Result<Box<dyn Transaction + '_>> {
        let real = paths::resolve(&self.path).cannot("open", &self.path)?;
        let lock = SideFiles::of(&real).lock;
        if !lock.exists() {
            if real.metadata().is_ok_and(|metadata| !metadata.is_file()) {
                return Err(disk::not_a_file(&self.path));
            }
            keep_out_of_git(&real);
        }
        let lock = Lock::wait_unless(&lock, cancel)?;
        Ok(Box::new(FileTransaction { base: FileRevision::open(self)?, real, _lock: lock }))
    }

    fn history(&self) -> Result<Vec<Past>> {
        let history = Source::open(&self.side_files().history)?;
        Ok(format::entries(&history.read_all()?, true).map(|entry| Past::from_line(entry.note)).collect())
    }

    fn may_be_merged(&self) -> bool {
        self.sharing == Sharing::ByLocation
            && Repository::around(disk::parent(&paths::real_or_same(&self.path))).is_some()
    }

    fn usage(&self) -> Usage {
        let size = |path: &Path| path.metadata().map_or(0, |metadata| metadata.len());
        Usage { notes: size(&self.path), history: size(&self.side_files().history) }
    }

    fn distrust(&self) {
        self.seals.clear();
    }

    fn needs_verifying(&self) -> bool {
        self.seals.is_provisional()
    }

    fn verify(&self) -> Result<()> {
        if self.needs_verifying() { FileRevision::open(self)?.measure().map(drop) } else { Ok(()) }
    }
}
