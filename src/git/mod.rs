//! Reading git's own files. Git is never started.

mod config;
mod exclude;
mod ignore;
mod reftable;
mod remote;
mod ssh;
mod tracked;

pub use config::{Config, UserSettings};
pub use ignore::IgnoreRules;
pub use remote::Remote;
pub use tracked::Tracked;

use crate::disk::{self, paths};
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Repository {
    pub worktree: PathBuf,
    git_dir: PathBuf,
    /// The `.git` folder that all worktrees share.
    pub common_dir: PathBuf,
}

fn read(path: &Path) -> Option<String> {
    let bytes = disk::read_if_present(path).ok()??;
    Some(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

impl Repository {
    /// The nearest repository at or above `folder`.
    pub fn around(folder: &Path) -> Option<Self> {
        folder.ancestors().find_map(Self::at)
    }

    /// The same, unless that is a repository of dotfiles. `folder` need not be a real path.
    pub fn of_project(folder: &Path, home: &Path) -> Option<Self> {
        Self::around(&paths::real_or_same(folder)).filter(|repository| !repository.holds(home))
    }

    pub fn at(worktree: &Path) -> Option<Self> {
        let mut git_dir = worktree.join(".git");
        if !git_dir.metadata().ok()?.is_dir() {
            git_dir = paths::real_or_same(&worktree.join(read(&git_dir)?.strip_prefix("gitdir:")?.trim()));
        }
        let common_dir = match read(&git_dir.join("commondir")) {
            Some(relative) => paths::real_or_same(&git_dir.join(relative.trim())),
            None => git_dir.clone(),
        };
        Some(Self { worktree: worktree.to_owned(), git_dir, common_dir })
    }

    pub fn branch(&self) -> Option<String> {
        let head = match read(&self.git_dir.join("HEAD"))?.trim().strip_prefix("ref: ")? {
            // A reftable repository keeps only this placeholder in the file.
            "refs/heads/.invalid" => reftable::head(&self.git_dir)?,
            head => head.to_owned(),
        };
        head.strip_prefix("refs/heads/").map(str::to_owned)
    }

    /// Whether `folder` is in the worktree. One that holds the home folder is a repository of dotfiles, not a project.
    pub fn holds(&self, folder: &Path) -> bool {
        paths::real_or_same(folder).starts_with(&self.worktree)
    }

    /// From the folder that `path` is in up to the top.
    fn folders_above<'a>(&'a self, path: &'a Path) -> impl Iterator<Item = &'a Path> {
        path.ancestors().skip(1).take_while(|folder| folder.starts_with(&self.worktree))
    }
}
