//! Git's ignore rules as they stand in one folder of a repository.

use super::{Config, Repository, Tracked, UserSettings};
use crate::disk;
use ignore::gitignore::{Gitignore, GitignoreBuilder};
use std::{
    path::Path,
    sync::{Arc, OnceLock},
};

/// One ignore file, over those that it overrides.
pub struct IgnoreRules {
    own: Gitignore,
    outer: Option<Arc<IgnoreRules>>,
    checkout: Arc<Checkout>,
}

/// What all the rules of one repository share.
struct Checkout {
    repository: Repository,
    user: UserSettings,
    ignores_case: bool,
    /// Read only once something is ignored.
    tracked: OnceLock<Tracked>,
}

impl IgnoreRules {
    /// What holds at the top of a repository, before its `.gitignore`.
    pub fn of(repository: &Repository, user: &UserSettings) -> Arc<Self> {
        let (config, top) = (Config::of(repository, user), &repository.worktree);
        let checkout = Checkout {
            repository: repository.clone(),
            user: user.clone(),
            ignores_case: config.ignores_case(),
            tracked: OnceLock::new(),
        };
        let none = Arc::new(Self { own: Gitignore::empty(), outer: None, checkout: Arc::new(checkout) });
        none.with_file(top, &config.ignore_file()).with_file(top, &repository.exclude_file())
    }

    /// The rules that reach `path` from the folders above it.
    pub fn above(repository: &Repository, user: &UserSettings, path: &Path) -> Arc<Self> {
        let folders: Vec<_> = repository.folders_above(path).collect();
        let add = |rules: Arc<Self>, folder: &&Path| rules.with_file(folder, &folder.join(".gitignore"));
        folders.iter().rev().fold(Self::of(repository, user), add)
    }

    /// Whether the rules ignore the file at `path`, or a folder that it is in.
    pub fn ignore_file(repository: &Repository, user: &UserSettings, path: &Path) -> bool {
        let rules = Self::above(repository, user, path);
        let mut folders = repository.folders_above(path).filter(|folder| *folder != repository.worktree);
        rules.ignores(path, false) || folders.any(|folder| rules.ignores(folder, true))
    }

    fn with_file(self: Arc<Self>, folder: &Path, file: &Path) -> Arc<Self> {
        self.with_patterns(folder, &disk::read_if_present(file).ok().flatten().unwrap_or_default())
    }

    /// Adds the text of the ignore file in `folder`.
    pub fn with_patterns(self: Arc<Self>, folder: &Path, bytes: &[u8]) -> Arc<Self> {
        let mut builder = GitignoreBuilder::new(folder);
        let _ = builder.case_insensitive(self.checkout.ignores_case);
        for line in encoding_rs::UTF_8.decode(bytes).0.lines() {
            // Git has no `{a,b}`. It also passes over a line that it cannot read.
            let line = if line.contains('\\') { line.into() } else { line.replace('{', r"\{").replace('}', r"\}") };
            let _ = builder.add_line(None, &line);
        }
        match builder.build() {
            Ok(own) if !own.is_empty() => Arc::new(Self { own, checkout: self.checkout.clone(), outer: Some(self) }),
            _ => self,
        }
    }

    /// Whether git tracks the file at `path`, or one in that folder, whatever the rules say.
    pub fn tracks(&self, path: &Path, is_folder: bool) -> bool {
        let Checkout { repository, user, tracked, .. } = &*self.checkout;
        let tracked = tracked.get_or_init(|| Tracked::of(&Config::of(repository, user)));
        let path = path.trim_prefix(&repository.worktree);
        if is_folder { tracked.has_files_below(path) } else { tracked.has_file(path) }
    }

    pub fn is_empty(&self) -> bool {
        self.own.is_empty() && self.outer.is_none()
    }

    pub fn ignores(&self, path: &Path, is_folder: bool) -> bool {
        let files = std::iter::successors(Some(self), |rules| rules.outer.as_deref());
        // A file has no say about its own folder, or about those above that.
        let reaches = |rules: &&Self| !is_folder || !rules.own.path().starts_with(path);
        let mut verdicts = files.filter(reaches).map(|rules| rules.own.matched(path, is_folder));
        verdicts.find(|verdict| !verdict.is_none()).is_some_and(|verdict| verdict.is_ignore())
    }
}
