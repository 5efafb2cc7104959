//! Whether a file is secret, by its name, its text and what git makes of it.

use super::names::Folded;
use crate::{
    git::{Config, IgnoreRules, Repository, Tracked, UserSettings},
    secrets::{self, Suspicion},
};
use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

/// Who else has a file.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    /// Git tracks it, or it came in a package.
    Published,
    /// Tracked, and in a folder of tests or examples, where credentials are made up.
    Fixture,
    /// In a repository, and not added yet.
    New,
    Ignored,
    OutsideGit,
}

pub struct Secrecy<'a> {
    git: &'a UserSettings,
    /// By worktree. Reading an index takes milliseconds, so one call does it once.
    tracked: Mutex<HashMap<PathBuf, Tracked>>,
}

impl<'a> Secrecy<'a> {
    pub fn new(git: &'a UserSettings) -> Self {
        Self { git, tracked: Mutex::default() }
    }

    fn standing(&self, path: &Path, folded: &Folded) -> Standing {
        if folded.is_dependency() {
            return Standing::Published;
        }
        let Some(repository) = path.parent().and_then(Repository::around) else { return Standing::OutsideGit };
        let relative = path.trim_prefix(&repository.worktree);
        let mut indexes = self.tracked.lock().unwrap_or_else(PoisonError::into_inner);
        let load = || Tracked::of(&Config::of(&repository, self.git));
        if indexes.entry(repository.worktree.clone()).or_insert_with(load).has_file(relative) {
            if Folded::file(relative).is_test_data() { Standing::Fixture } else { Standing::Published }
        } else if repository.holds(&self.git.home) {
            Standing::OutsideGit
        } else if IgnoreRules::ignore_file(&repository, self.git, path) {
            Standing::Ignored
        } else {
            Standing::New
        }
    }

    pub fn is_secret_by_name(&self, path: &Path, folded: &Folded) -> bool {
        folded.is_credentials()
            || folded.is_likely_credentials()
                && !matches!(self.standing(path, folded), Standing::Published | Standing::Fixture)
    }

    /// Whether `text`, which is from the file at `path`, makes that file secret.
    pub fn is_secret_by_text(&self, path: &Path, text: &str) -> bool {
        let folded = Folded::file(path);
        let is_likely = || folded.is_likely_credentials();
        // Most files hold nothing of the kind, and then git need not be asked.
        if folded.is_dependency() && !is_likely() || secrets::find(text, Suspicion::High).is_none() {
            return false;
        }
        match self.standing(path, &folded) {
            Standing::Fixture => false,
            Standing::Published | Standing::New => is_likely(),
            Standing::Ignored if folded.is_settings() => true,
            Standing::Ignored | Standing::OutsideGit => secrets::find(text, Suspicion::Usual).is_some(),
        }
    }
}
