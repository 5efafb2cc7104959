//! What a model has seen of each file, so that it never overwrites a change that it does not know of.

use crate::disk::{self, Signature};
use std::{
    collections::HashMap,
    fs::File,
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

const LARGEST_HASHED: u64 = 1 << 20;

/// One state of a file. A small one goes by its bytes, so that saving it unchanged is no change.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Version {
    Hash(u64),
    Signature(Signature),
}

impl Version {
    pub(super) fn of(file: &File) -> Option<Self> {
        let signature = Signature::of(&file.metadata().ok()?);
        if signature.length > LARGEST_HASHED {
            return Some(Self::Signature(signature));
        }
        Some(Self::Hash(xxhash_rust::xxh3::xxh3_64(&disk::read_range(file, 0, signature.length as usize).ok()?)))
    }
}

/// By real path.
#[derive(Default)]
pub struct Seen(Mutex<HashMap<PathBuf, Version>>);

impl Seen {
    fn versions(&self) -> MutexGuard<'_, HashMap<PathBuf, Version>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn record(&self, path: &Path, version: Option<Version>) {
        self.versions().extend(version.map(|version| (path.to_owned(), version)));
    }

    /// Whether the file was seen, and has changed since.
    pub(super) fn is_outdated(&self, path: &Path, now: Option<Version>) -> bool {
        self.versions().get(path).is_some_and(|&seen| Some(seen) != now)
    }

    /// Follows the model's own change of a part. What it had not seen before, it still has not.
    pub(super) fn follow_change(&self, path: &Path, before: Option<Version>, after: Option<Version>) {
        if self.versions().get(path).copied().is_some_and(|seen| Some(seen) == before) {
            self.record(path, after);
        }
    }

    pub(super) fn follow_move(&self, from: &Path, to: &Path) {
        let mut versions = self.versions();
        versions.retain(|path, _| !path.starts_with(to));
        let moved: Vec<_> = versions.extract_if(|path, _| path.starts_with(from)).collect();
        let new_path = |path: &Path| to.join(path.trim_prefix(from)).components().collect();
        versions.extend(moved.into_iter().map(|(path, version)| (new_path(&path), version)));
    }
}
