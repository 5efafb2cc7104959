//! Git's ignore rules as they stand in one folder of a repository.

use super::checked::open_entry;
use crate::{disk, git::Repository};
use cap_std::fs::Dir;
use ignore::gitignore::{Gitignore, GitignoreBuilder};
use std::{path::Path, sync::Arc};

const LARGEST_FILE: usize = 1 << 20;

/// One ignore file, over those that it overrides.
pub struct Rules {
    own: Gitignore,
    outer: Option<Arc<Rules>>,
}

impl Rules {
    /// The rules that reach `folder` from above, or nothing outside a repository.
    pub fn above(folder: &Path, home: &Path) -> Option<Arc<Self>> {
        let repository = Repository::around(folder)?;
        let between: Vec<_> =
            folder.ancestors().skip(1).take_while(|path| path.starts_with(&repository.worktree)).collect();
        let add = |rules: Arc<Self>, path: &&Path| rules.with_file(path, &path.join(".gitignore"));
        Some(between.iter().rev().fold(Self::of(&repository, home), add))
    }

    /// What holds at the top of a repository, before its `.gitignore`.
    pub fn of(repository: &Repository, home: &Path) -> Arc<Self> {
        let top = &repository.worktree;
        let user = match repository.excludes_file() {
            Some(path) => Arc::new(Self { own: Gitignore::empty(), outer: None })
                .with_file(top, &top.join(disk::paths::expand_home(&path, home))),
            None => Arc::new(Self { own: GitignoreBuilder::new(top).build_global().0, outer: None }),
        };
        user.with_file(top, &repository.local_excludes())
    }

    fn with_file(self: Arc<Self>, folder: &Path, file: &Path) -> Arc<Self> {
        self.with_bytes(folder, &disk::read_if_present(file).ok().flatten().unwrap_or_default())
    }

    pub fn with_gitignore_of(self: Arc<Self>, path: &Path, folder: &Dir) -> Arc<Self> {
        let bytes =
            open_entry(folder, ".gitignore".as_ref(), false).and_then(|file| disk::read_range(&file, 0, LARGEST_FILE));
        self.with_bytes(path, &bytes.unwrap_or_default())
    }

    fn with_bytes(self: Arc<Self>, folder: &Path, bytes: &[u8]) -> Arc<Self> {
        let mut builder = GitignoreBuilder::new(folder);
        let _ = builder.case_insensitive(cfg!(any(windows, target_os = "macos")));
        for line in encoding_rs::UTF_8.decode(bytes).0.lines() {
            // Git has no `{a,b}`. It also passes over a line that it cannot read.
            let _ = builder.add_line(
                None,
                &if line.contains('\\') { line.into() } else { line.replace('{', r"\{").replace('}', r"\}") },
            );
        }
        match builder.build() {
            Ok(own) if !own.is_empty() => Arc::new(Self { own, outer: Some(self) }),
            _ => self,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.own.is_empty() && self.outer.is_none()
    }

    pub fn ignores(&self, path: &Path, is_folder: bool) -> bool {
        let mut verdicts = std::iter::successors(Some(self), |rules| rules.outer.as_deref())
            .map(|rules| rules.own.matched(path, is_folder));
        verdicts.find(|verdict| !verdict.is_none()).is_some_and(|verdict| verdict.is_ignore())
    }
}
