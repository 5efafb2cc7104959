//! Keeping a vector for each note.

use super::{Store, Upkeep, snapshot::Snapshot, upkeep::QUIET};
use crate::{
    disk::Lock,
    error::{Error, Result},
    format,
    meaning::{Model, Models, Space, Vectors},
    search::{Doc, Index},
    storage::Fingerprint,
};
use std::{
    cell::LazyCell,
    collections::HashSet,
    sync::{Arc, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard},
    time::{Duration, Instant},
};

const BATCH_BYTES: usize = 12 << 10;
const STALLED: Duration = Duration::from_secs(60);

pub(super) struct Embeddings {
    pub models: Arc<Models>,
    state: RwLock<State>,
}

#[derive(Default)]
struct State {
    vectors: Vectors,
    /// The notes that the vectors were last put in order for.
    aligned_with: Option<Fingerprint>,
}

impl Embeddings {
    pub fn new(models: Arc<Models>) -> Self {
        Self { models, state: RwLock::default() }
    }

    /// A panic may have left the state half changed. It is derived, so it starts over.
    fn write(&self) -> RwLockWriteGuard<'_, State> {
        self.state.write().unwrap_or_else(|poisoned| {
            self.state.clear_poison();
            let mut state = PoisonError::into_inner(poisoned);
            *state = State::default();
            state
        })
    }
}

/// The vectors in the order of the snapshot's notes. Searches share them until something changes.
fn aligned<'a>(store: &'a Store, snapshot: &Snapshot, space: Space) -> RwLockReadGuard<'a, State> {
    let (folder, notes) = (store.derived.path(), Some(snapshot.index.fingerprint()));
    let is_ready =
        |state: &RwLockReadGuard<State>| state.aligned_with == notes && state.vectors.is_fresh(folder, space);
    store.embeddings.state.read().ok().filter(is_ready).unwrap_or_else(|| {
        let mut state = store.embeddings.write();
        state.vectors.refresh(folder, space);
        state.vectors.align(snapshot.index.digests());
        state.aligned_with = notes;
        RwLockWriteGuard::downgrade(state)
    })
}

/// How close in meaning each record is to the `query`.
pub(super) fn similarity(store: &Store, snapshot: &Snapshot, model: &Model, query: &[f32]) -> Vec<f32> {
    aligned(store, snapshot, model.space).vectors.similarity(model, query)
}

/// The notes that have no vector.
fn lacking(store: &Store, snapshot: &Snapshot, space: Space) -> Vec<Doc> {
    aligned(store, snapshot, space).vectors.lacking().filter(|&doc| !snapshot.index.is_hidden(doc)).collect()
}

/// How many bytes of notes to embed.
#[derive(Clone, Copy)]
pub(super) enum Share {
    AllIfWithin(usize),
    AtMost(usize),
    /// Or one note that is longer.
    About(usize),
}

impl Share {
    fn of(self, lacking: &[Doc], index: &Index) -> Vec<Doc> {
        let (Self::AllIfWithin(mut room) | Self::AtMost(mut room) | Self::About(mut room)) = self;
        let most = room / 16;
        let fits = |&doc: &Doc| {
            let span = index.span(doc);
            room.checked_sub((span.end - span.start) as usize).inspect(|left| room = *left).is_some()
        };
        let mut docs: Vec<_> = lacking.iter().rev().copied().take(most).filter(fits).collect();
        match self {
            Self::AllIfWithin(_) if docs.len() < lacking.len() => docs.clear(),
            Self::About(_) if docs.is_empty() => docs.extend(lacking.last()),
            _ => docs.reverse(),
        }
        docs
    }
}

pub struct Backlog {
    pub remaining: usize,
    pub total: usize,
}

/// Nothing if no model is installed. Does not load the model.
pub(super) fn backlog(store: &Store) -> Result<Option<Backlog>> {
    let Some(record) = store.embeddings.models.record()? else { return Ok(None) };
    store.read(|snapshot| {
        Ok(Some(Backlog {
            remaining: lacking(store, snapshot, record.space).len(),
            total: snapshot.index.note_count(),
        }))
    })
}

/// Embeds every note that has no vector, unless another process is doing so.
pub(super) fn embed_backlog(store: &Store, mut report: impl FnMut(&Backlog)) -> Result<()> {
    if !store.embeddings.models.is_installed() {
        return Ok(());
    }
    let Some(_only_worker) = Lock::if_free(&store.derived.path().join("embedding.lock"))? else { return Ok(()) };
    // On threads of its own, so that no search or listing queues behind it.
    let pool = LazyCell::new(|| rayon::ThreadPoolBuilder::new().build());
    while backlog(store)?.is_some_and(|backlog| backlog.remaining > 0) {
        let Some(model) = store.embeddings.models.load()? else { break };
        let pool = pool.as_ref().map_err(|error| Error::new(format!("cannot start threads: {error}"), "Try again."))?;
        report(&pool.install(|| embed_next(store, &model, Share::About(BATCH_BYTES)))?);
    }
    Ok(())
}

/// Embeds the backlog to its end, or watches the process that is doing so for as long as it gets on.
pub(super) fn finish_backlog(store: &Store, mut report: impl FnMut(&Backlog)) -> Result<()> {
    let (mut remaining, mut since) = (usize::MAX, Instant::now());
    loop {
        embed_backlog(store, &mut report)?;
        let Some(backlog) = backlog(store)?.filter(|backlog| backlog.remaining > 0) else { return Ok(()) };
        if std::mem::replace(&mut remaining, backlog.remaining) != remaining {
            since = Instant::now();
        } else if since.elapsed() > STALLED {
            let cause = "another process is embedding the notes, but makes no progress";
            return Err(Error::new(cause, "End it, and run this again."));
        }
        report(&backlog);
        std::thread::sleep(QUIET);
    }
}

/// Embeds a `share` of the notes that have no vector, the newest first.
pub(super) fn embed_next(store: &Store, model: &Model, share: Share) -> Result<Backlog> {
    let (notes, backlog) = store.read(|snapshot| {
        let lacking = lacking(store, snapshot, model.space);
        let docs = share.of(&lacking, &snapshot.index);
        Ok((
            snapshot.notes(&docs)?,
            Backlog { remaining: lacking.len() - docs.len(), total: snapshot.index.note_count() },
        ))
    })?;
    if !notes.is_empty() {
        let texts: Vec<_> = notes.iter().map(|note| note.content.as_str()).collect();
        let digests = notes.iter().map(|note| format::digest(note.bytes()));
        keep(store, model.space, digests.zip(model.embed_notes(&texts)?).collect())?;
    }
    Ok(backlog)
}

/// Stores vectors under the index lock, so that a note that was purged meanwhile leaves none.
fn keep(store: &Store, space: Space, mut embedded: Vec<(u64, Vec<Vec<f32>>)>) -> Result<()> {
    store.read(|snapshot| {
        let lock = Lock::wait(&store.indexer.cache().lock_path());
        if !snapshot.revision.is_latest() {
            return Err(Error::raced(&store.path));
        }
        let mut seen = HashSet::new();
        embedded.retain(|(digest, _)| seen.insert(*digest) && !snapshot.index.with_digest(*digest).is_empty());
        let mut state = store.embeddings.write();
        embedded.iter().for_each(|(digest, parts)| state.vectors.remember(space, *digest, parts));
        state.aligned_with = None;
        drop(state);
        match lock.and_then(|_lock| Vectors::store(store.derived.path(), space, &embedded)) {
            // A server still has them.
            Err(error) if store.upkeep == Upkeep::Background => {
                log::warn!("vectors were not stored: {}", error.diagnosis())
            }
            stored => stored?,
        }
        Ok(())
    })
}
