//! Work that no caller waits for: building and compacting the index, and embedding the backlog.

use super::{Store, embeddings};
use crate::{error::Result, search::Effort};
use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc,
        atomic::{AtomicU8, Ordering::SeqCst},
    },
    thread,
    time::Duration,
};

/// Slow work starts only after this long without a change, so that it never competes with a burst of saves.
pub(super) const QUIET: Duration = Duration::from_millis(700);

/// Who does that work.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Upkeep {
    /// A server: a thread does it.
    Background,
    /// A short-lived process: searches do a bounded share.
    OnDemand,
}

const IDLE: u8 = 0;
const WORKING: u8 = 1;
const CALLED_AGAIN: u8 = 2;

/// The state of a store's one background thread, which ends when it has nothing to do.
#[derive(Default)]
pub(super) struct Worker(AtomicU8);

/// A failure is logged, and left for the next call to meet and report.
fn chore(name: &str, work: impl FnOnce() -> Result<()>) {
    match catch_unwind(AssertUnwindSafe(work)) {
        Ok(Ok(())) => {}
        Ok(Err(error)) => log::warn!("{name} failed in the background: {}", error.diagnosis()),
        Err(_) => log::error!("{name} panicked in the background"),
    }
}

fn spawn(work: impl FnOnce() + Send + 'static) -> bool {
    let started = thread::Builder::new().name("upkeep".into()).spawn(work);
    started.inspect_err(|error| log::warn!("cannot start the background thread: {error}")).is_ok()
}

fn tidy_index(store: &Store) -> Result<()> {
    store.read(|snapshot| {
        let mut index = snapshot.index.clone();
        while index.needs_compacting() {
            index = store.indexer.compact(index, snapshot.revision, Effort::Full)?;
        }
        Ok(())
    })
}

/// Returns whether there was a sliced segment to mend.
fn mend_index(store: &Store) -> Result<bool> {
    store.read(|snapshot| {
        let mended = snapshot.index.mend(snapshot.revision)?;
        Ok(mended.map(|mended| store.indexer.adopt(snapshot.index.clone(), &mended, snapshot.revision)).is_some())
    })
}

fn work(store: &Store) {
    let state = &store.worker.0;
    loop {
        state.store(WORKING, SeqCst);
        chore("indexing", || tidy_index(store));
        thread::sleep(QUIET);
        if state.load(SeqCst) == WORKING {
            chore("checking the notes", || store.storage.verify());
            chore("compacting", || {
                while state.load(SeqCst) == WORKING && mend_index(store)? {}
                Ok(())
            });
            chore("embedding", || embeddings::embed_backlog(store, |_| {}));
        }
        if state.compare_exchange(WORKING, IDLE, SeqCst, SeqCst).is_ok() {
            return;
        }
    }
}

/// Has the background thread, if there is to be one, look for work.
pub(super) fn wake(store: &Arc<Store>) {
    if store.upkeep == Upkeep::Background && store.worker.0.swap(CALLED_AGAIN, SeqCst) == IDLE {
        let shared = store.clone();
        if !spawn(move || work(&shared)) {
            store.worker.0.store(IDLE, SeqCst);
        }
    }
}

pub(super) fn resume(store: &Arc<Store>) {
    if store.embeddings.models.is_installed() {
        let store = store.clone();
        spawn(move || {
            thread::sleep(3 * QUIET);
            wake(&store);
        });
    }
}
