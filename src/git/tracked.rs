//! The files that git tracks, from its index.

use super::{Config, Repository, UserSettings};
use crate::disk::paths;
use std::path::Path;

pub struct Tracked(Option<gix_index::File>);

impl Tracked {
    /// None, if the index is missing or damaged.
    pub fn of(config: &Config) -> Self {
        const SKIP_CHECKSUM: bool = true;
        let options = gix_index::decode::Options { thread_limit: Some(1), ..Default::default() };
        let path = Some(config.index_path()).filter(|path| path.is_file());
        Self(path.and_then(|path| gix_index::File::at(path, config.object_hash(), SKIP_CHECKSUM, options).ok()))
    }

    /// `path` is relative to the worktree.
    pub fn has_file(&self, path: &Path) -> bool {
        self.0.as_ref().is_some_and(|index| index.entry_index_by_path(paths::slashed(path).as_str().into()).is_ok())
    }

    pub fn has_files_below(&self, folder: &Path) -> bool {
        self.0.as_ref().is_some_and(|index| index.path_is_directory(paths::slashed(folder).as_str().into()))
    }
}

impl Repository {
    pub fn tracks(&self, file: &Path, user: &UserSettings) -> bool {
        Tracked::of(&Config::of(self, user)).has_file(paths::real_or_same(file).trim_prefix(&self.worktree))
    }
}
