//! Work that no caller waits for: building the index and embedding the backlog.

use super::{Store, Upkeep, store::locked};
use crate::{
    disk::Lock,
    error::{Error, Result},
    format,
    meaning::{Model, Vectors},
    search::{Catalog, Doc},
};
use std::{
    cell::LazyCell,
    collections::HashSet,
    sync::{Arc, atomic::Ordering},
    time::{Duration, Instant},
};

const IDLE: u8 = 0;
const WORKING: u8 = 1;
const CALLED_AGAIN: u8 = 2;
/// Embedding starts only after this long without a change, so that it never competes with a burst of saves.
const QUIET: Duration = Duration::from_millis(700);
const BATCH_BYTES: usize = 12 << 10;
const STALLED: Duration = Duration::from_secs(60);

/// How many bytes of notes to embed.
#[derive(Clone, Copy)]
pub(super) enum Slice {
    AllIfWithin(usize),
    AtMost(usize),
    /// Or one note that is longer.
    About(usize),
}

impl Slice {
    fn of(self, lacking: &[Doc], catalog: &Catalog) -> Vec<Doc> {
        let (Self::AllIfWithin(mut room) | Self::AtMost(mut room) | Self::About(mut room)) = self;
        let most = room / 16;
        let fits = |&doc: &Doc| {
            let span = catalog.span(doc);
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

impl Store {
    /// Has the background thread, if there is to be one, look for work.
    pub(super) fn wake(self: &Arc<Self>) {
        if self.upkeep == Upkeep::Background && self.worker.swap(CALLED_AGAIN, Ordering::SeqCst) == IDLE {
            let store = self.clone();
            if std::thread::Builder::new().spawn(move || store.work()).is_err() {
                self.worker.store(IDLE, Ordering::SeqCst);
            }
        }
    }

    /// Lets a server that has just started embed what other processes have saved.
    pub fn resume_upkeep(self: &Arc<Self>) {
        if self.models.is_installed() {
            let store = self.clone();
            let _ = std::thread::Builder::new().spawn(move || {
                std::thread::sleep(3 * QUIET);
                store.wake();
            });
        }
    }

    /// Failures are left for the next call to meet and report.
    fn work(&self) {
        loop {
            self.worker.store(WORKING, Ordering::SeqCst);
            let _ = self.build_index();
            if self.models.is_installed() {
                std::thread::sleep(QUIET);
                if self.worker.load(Ordering::SeqCst) == WORKING {
                    let _ = self.embed_backlog(|_| {});
                }
            }
            if self.worker.compare_exchange(WORKING, IDLE, Ordering::SeqCst, Ordering::SeqCst).is_ok() {
                return;
            }
        }
    }

    /// Embeds every note that has no vector, unless another process is doing so.
    fn embed_backlog(&self, mut report: impl FnMut(&Backlog)) -> Result<()> {
        let Some(_only_worker) = Lock::if_free(&self.cache().folder.join("embedding.lock"))? else {
            return Ok(());
        };
        // On threads of its own, so that no search or listing queues behind it.
        let pool = LazyCell::new(|| rayon::ThreadPoolBuilder::new().build());
        while self.backlog()?.is_some_and(|backlog| backlog.remaining > 0) {
            let Some(model) = self.models.load()? else { break };
            let pool =
                pool.as_ref().map_err(|error| Error::new(format!("cannot start threads: {error}"), "Try again."))?;
            report(&pool.install(|| self.embed_next(&model, Slice::About(BATCH_BYTES)))?);
        }
        Ok(())
    }

    /// Nothing if no model is installed. Does not load the model.
    pub fn backlog(&self) -> Result<Option<Backlog>> {
        let Some(record) = self.models.record()? else { return Ok(None) };
        self.read(|snapshot| {
            let mut vectors = locked(&self.vectors);
            vectors.refresh(&self.cache().folder, record.space);
            let remaining = vectors.lacking(snapshot.catalog.digests()).len();
            Ok(Some(Backlog { remaining, total: snapshot.catalog.size() }))
        })
    }

    /// Embeds the backlog to its end, or watches the process that is doing so for as long as it gets on.
    pub fn finish_backlog(&self, mut report: impl FnMut(&Backlog)) -> Result<()> {
        let (mut remaining, mut since) = (usize::MAX, Instant::now());
        loop {
            self.embed_backlog(&mut report)?;
            let Some(backlog) = self.backlog()?.filter(|backlog| backlog.remaining > 0) else { return Ok(()) };
            if std::mem::replace(&mut remaining, backlog.remaining) != remaining {
                since = Instant::now();
            } else if since.elapsed() > STALLED {
                return Err(Error::new(
                    "another process is embedding the notes, but makes no progress",
                    "End it, and run this again.",
                ));
            }
            report(&backlog);
            std::thread::sleep(QUIET);
        }
    }

    /// Embeds a `slice` of the notes that have no vector, the newest first.
    pub(super) fn embed_next(&self, model: &Model, slice: Slice) -> Result<Backlog> {
        let cache = self.cache();
        let (notes, backlog) = self.read(|snapshot| {
            let mut vectors = locked(&self.vectors);
            vectors.refresh(&cache.folder, model.space);
            let lacking = vectors.lacking(snapshot.catalog.digests());
            let docs = slice.of(&lacking, snapshot.catalog);
            Ok((
                snapshot.notes(&docs)?,
                Backlog { remaining: lacking.len() - docs.len(), total: snapshot.catalog.size() },
            ))
        })?;
        if notes.is_empty() {
            return Ok(backlog);
        }
        let texts: Vec<_> = notes.iter().map(|note| note.content.as_str()).collect();
        let embedded = notes.iter().map(|note| format::digest(note.bytes())).zip(model.embed_notes(&texts)?);
        let mut embedded: Vec<_> = embedded.collect();
        // Under the index lock, so that a note purged meanwhile leaves no vector.
        self.read(|snapshot| {
            let lock = Lock::wait(&cache.lock_path());
            if !snapshot.source.is_current() {
                return Err(Error::raced(&self.path));
            }
            let mut seen = HashSet::new();
            embedded.retain(|(digest, _)| seen.insert(*digest) && snapshot.catalog.has_digest(*digest));
            let mut vectors = locked(&self.vectors);
            // If they cannot be stored, a server still has them.
            embedded.iter().for_each(|(digest, parts)| vectors.remember(model.space, *digest, parts));
            let stored = lock.and_then(|_lock| Vectors::store(&cache.folder, model.space, &embedded));
            if self.upkeep == Upkeep::Background { Ok(()) } else { stored }
        })?;
        Ok(backlog)
    }
}
