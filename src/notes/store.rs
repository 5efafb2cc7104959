//! A storage with its index, shared by all the calls of a process.

use super::{
    embeddings::Embeddings,
    indexer::Indexer,
    snapshot::{self, Snapshot},
    upkeep::{self, Upkeep, Worker},
};
use crate::{
    cancel::Cancel,
    disk::DerivedFolder,
    error::{Kind, Result, retry_races},
    meaning::Models,
    search::{Effort, Index, Loading},
    storage::{NotesFile, Revision, Sharing, Storage, Transaction},
};
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

pub struct Store {
    pub(super) path: PathBuf,
    pub(super) data_folder: PathBuf,
    pub(super) derived: DerivedFolder,
    pub(super) storage: Box<dyn Storage>,
    pub(super) indexer: Indexer,
    pub(super) embeddings: Embeddings,
    pub(super) upkeep: Upkeep,
    pub(super) worker: Worker,
}

impl Store {
    /// Of the notes file at `path`. Touches nothing on disk.
    pub fn new(path: PathBuf, sharing: Sharing, data_folder: &Path, models: Arc<Models>, upkeep: Upkeep) -> Arc<Self> {
        let derived = DerivedFolder::new(data_folder, &path);
        let loading = if cfg!(unix) && upkeep == Upkeep::OnDemand { Loading::Map } else { Loading::Read };
        Arc::new(Self {
            storage: Box::new(NotesFile::new(path.clone(), sharing, derived.clone())),
            indexer: Indexer::new(derived.clone(), loading),
            embeddings: Embeddings::new(models),
            worker: Worker::default(),
            data_folder: data_folder.to_owned(),
            path,
            derived,
            upkeep,
        })
    }

    /// Lets a server that has just started embed what other processes have saved.
    pub fn resume_upkeep(self: &Arc<Self>) {
        upkeep::resume(self);
    }

    /// Runs `work` again if the notes change under it, then trusting nothing that it has not read.
    fn attempt<T>(&self, mut work: impl FnMut() -> Result<T>) -> Result<T> {
        retry_races(|| {
            work().inspect_err(|error| {
                if error.kind == Kind::Raced {
                    self.storage.distrust();
                }
            })
        })
    }

    fn snapshot<'a>(&'a self, index: Arc<Index>, revision: &'a dyn Revision) -> Result<Snapshot<'a>> {
        snapshot::check_text(&index.flaws(), revision)?;
        Ok(Snapshot { index, revision, storage: &*self.storage })
    }

    /// Never waits for a writer.
    pub(super) fn read<T>(&self, mut read: impl FnMut(&Snapshot) -> Result<T>) -> Result<T> {
        self.attempt(|| {
            let mut building = None;
            loop {
                let (base, revision) = (self.indexer.latest(), self.storage.revision()?);
                let index = match building {
                    None => self.indexer.follow(&base, &*revision)?,
                    Some(_) => self.indexer.catch_up(&base, &*revision, Effort::Full)?,
                };
                if let Some(mut index) = index {
                    drop(building);
                    if self.upkeep == Upkeep::OnDemand {
                        index = self.indexer.compact(index, &*revision, Effort::Full)?;
                    }
                    return read(&self.snapshot(index, &*revision)?);
                }
                building = Some(self.indexer.building());
            }
        })
    }

    /// For callers that must not wait for an index to be built, and get no snapshot if it would have to be.
    pub(super) fn glance<T>(&self, mut read: impl FnMut(&dyn Revision, Option<&Snapshot>) -> Result<T>) -> Result<T> {
        self.attempt(|| {
            let (base, revision) = (self.indexer.latest(), self.storage.revision()?);
            let index = self.indexer.catch_up(&base, &*revision, Effort::Brief)?;
            read(&*revision, index.map(|index| self.snapshot(index, &*revision)).transpose()?.as_ref())
        })
    }

    /// Runs `change` in a transaction. It gets no snapshot if the index takes more than `effort`.
    pub(super) fn transact<T>(
        self: &Arc<Self>,
        cancel: &Cancel,
        effort: Effort,
        mut change: impl FnMut(&dyn Transaction, Option<&Snapshot>) -> Result<T>,
    ) -> Result<T> {
        let outcome = self.attempt(|| {
            let transaction = self.storage.begin(cancel)?;
            let index = self.indexer.catch_up(&self.indexer.latest(), transaction.base(), effort)?;
            let snapshot = index.map(|index| self.snapshot(index, transaction.base())).transpose()?;
            cancel.check()?;
            change(&*transaction, snapshot.as_ref())
        })?;
        self.index_own_change();
        Ok(outcome)
    }

    /// The same, always with a snapshot.
    pub(super) fn write<T>(
        self: &Arc<Self>,
        cancel: &Cancel,
        mut change: impl FnMut(&dyn Transaction, &Snapshot) -> Result<T>,
    ) -> Result<T> {
        // Any long indexing happens before others have to wait for us.
        self.read(|_| Ok(()))?;
        self.transact(cancel, Effort::Full, |transaction, snapshot| {
            change(transaction, snapshot.ok_or_else(|| crate::error::Error::raced(&self.path))?)
        })
    }

    /// The change is durable, so trouble with the index must not fail it.
    fn index_own_change(self: &Arc<Self>) {
        let base = self.indexer.latest();
        let index = self.storage.revision().and_then(|revision| self.indexer.follow(&base, &*revision));
        let index = index.unwrap_or_else(|error| {
            log::debug!("the index waits for the next call: {}", error.diagnosis());
            None
        });
        let has_chores = index.is_none_or(|index| index.needs_compacting()) || self.storage.needs_verifying();
        if has_chores || self.embeddings.models.is_installed() {
            upkeep::wake(self);
        }
    }
}
