//! Keeping the latest index of a storage. Whoever finds it behind brings it up to date, and publishes the result.

use crate::{
    disk::DerivedFolder,
    error::Result,
    search::{self, Cache, Compacted, Effort, Index, Loading},
    storage::{Edit, Revision},
};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, RwLock};

/// Less text than this is quicker to index again than to store.
const WORTH_STORING: u64 = 16 << 10;

pub(super) struct Indexer {
    /// Locked only to copy or to swap the pointer.
    published: RwLock<Arc<Index>>,
    building: Mutex<()>,
    folder: DerivedFolder,
    loading: Loading,
}

impl Indexer {
    pub fn new(folder: DerivedFolder, loading: Loading) -> Self {
        Self { published: RwLock::default(), building: Mutex::default(), folder, loading }
    }

    pub fn cache(&self) -> Cache<'_> {
        Cache { folder: self.folder.path(), loading: self.loading }
    }

    /// Take it before the revision, so that it is never the newer of the two.
    pub fn latest(&self) -> Arc<Index> {
        self.published.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Publishes what `next` makes of the latest index, if anything.
    fn publish(&self, next: impl FnOnce(&Arc<Index>) -> Option<Arc<Index>>) {
        let mut published = self.published.write().unwrap_or_else(PoisonError::into_inner);
        let previous = next(&published).map(|next| std::mem::replace(&mut *published, next));
        // Freeing an index can take milliseconds.
        drop(published);
        drop(previous);
    }

    pub fn forget(&self) {
        self.publish(|_| Some(Arc::default()));
    }

    /// Held during long indexing, so that a second search waits for it instead of repeating it.
    pub fn building(&self) -> MutexGuard<'_, ()> {
        self.building.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The index of `revision`, if what has changed since `base` is known and little.
    pub fn follow(&self, base: &Arc<Index>, revision: &dyn Revision) -> Result<Option<Arc<Index>>> {
        if base.fingerprint() == revision.fingerprint()? {
            return Ok(Some(base.clone()));
        }
        // Without an index of our own, a stored one may spare most of the work.
        if base.size() == 0 && revision.length() >= WORTH_STORING {
            return Ok(None);
        }
        let Some(edits) = revision.known_changes_since(&base.mark())? else { return Ok(None) };
        self.advance(base, base, &edits, revision, Effort::Brief)
    }

    /// The index of `revision`, whatever has changed. Nothing if that takes more than `effort`.
    pub fn catch_up(&self, base: &Arc<Index>, revision: &dyn Revision, effort: Effort) -> Result<Option<Arc<Index>>> {
        if let Some(index) = self.follow(base, revision)? {
            return Ok(Some(index));
        }
        // The process that made the change may have stored an index since.
        let stored = (revision.length() >= WORTH_STORING).then(|| self.cache().load(base)).flatten();
        let mut plans = Vec::new();
        for start in stored.iter().chain([&**base]) {
            let mark = start.mark();
            let edits = revision.known_changes_since(&mark)?.map_or_else(|| revision.changes_since(&mark), Ok)?;
            let work = search::work(&edits);
            plans.push((start, edits));
            if work <= Effort::Brief.bytes() {
                break;
            }
        }
        let Some((start, edits)) = plans.iter().min_by_key(|(_, edits)| search::work(edits)) else { return Ok(None) };
        self.advance(base, start, edits, revision, effort)
    }

    /// Applies `edits` to `start`, and publishes the result unless somebody has published one since `base`.
    fn advance(
        &self,
        base: &Arc<Index>,
        start: &Index,
        edits: &[Edit],
        revision: &dyn Revision,
        effort: Effort,
    ) -> Result<Option<Arc<Index>>> {
        let Some(index) = start.after(edits, revision, effort)?.map(Arc::new) else { return Ok(None) };
        self.publish(|latest| Arc::ptr_eq(latest, base).then(|| index.clone()));
        let is_append = |edit: &Edit| edit.old.start == start.fingerprint().length;
        if search::work(edits) >= WORTH_STORING || !edits.iter().all(is_append) {
            log::debug!("indexed {} bytes in {} places", search::work(edits), edits.len());
            self.store(&index, revision);
        }
        self.compact(index, revision, Effort::Brief).map(Some)
    }

    /// Rebuilds the worst fragments of `index`.
    pub fn compact(&self, index: Arc<Index>, revision: &dyn Revision, effort: Effort) -> Result<Arc<Index>> {
        Ok(match index.compact(revision, effort)? {
            Some(compacted) => self.adopt(index, &compacted, revision),
            None => index,
        })
    }

    /// Puts rebuilt parts into `index`, and into any index that has been published since.
    pub fn adopt(&self, index: Arc<Index>, compacted: &Compacted, revision: &dyn Revision) -> Arc<Index> {
        let apply = |index: &Index| index.with(compacted).map(Arc::new);
        let own = apply(&index).unwrap_or_else(|| index.clone());
        self.publish(|latest| if Arc::ptr_eq(latest, &index) { Some(own.clone()) } else { apply(latest) });
        if compacted.length() >= WORTH_STORING {
            self.store(&own, revision);
        }
        own
    }

    fn store(&self, index: &Index, revision: &dyn Revision) {
        if let Err(error) = self.cache().store(index, || revision.is_latest()) {
            log::warn!("the index was not stored: {}", error.diagnosis());
        }
    }
}
