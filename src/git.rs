//! Reading git's own files. Git is never started.

use crate::disk::{self, paths};
use std::{
    io::Write,
    path::{Path, PathBuf},
};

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
        let head = read(&self.git_dir.join("HEAD"))?;
        // A reftable repository keeps only this placeholder in the file.
        head.trim().strip_prefix("ref: refs/heads/").filter(|&name| name != ".invalid").map(str::to_owned)
    }

    /// The URL of `origin`, or else of the first remote.
    pub fn remote(&self) -> Option<String> {
        let remotes = self.config("remote", "url");
        remotes.iter().find(|(name, _)| name == "origin").or(remotes.first()).map(|(_, url)| url.clone())
    }

    /// The repository's own `core.excludesFile`.
    pub fn excludes_file(&self) -> Option<PathBuf> {
        self.config("core", "excludesfile").pop().map(|(_, path)| path.into())
    }

    /// Each value of `key` in a `[section "subsection"]`, with the subsection.
    fn config(&self, section: &str, key: &str) -> Vec<(String, String)> {
        let mut found = Vec::new();
        let mut current = None;
        for line in read(&self.common_dir.join("config")).unwrap_or_default().lines().map(str::trim) {
            if let Some((header, _)) = line.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
                let (name, subsection) = header.split_once(' ').unwrap_or((header, ""));
                current = name.eq_ignore_ascii_case(section).then(|| subsection.trim().trim_matches('"').to_owned());
            } else if let (Some(subsection), Some((name, value))) = (&current, line.split_once('='))
                && name.trim().eq_ignore_ascii_case(key)
            {
                found.push((subsection.clone(), value.trim().trim_matches('"').replace(r"\\", r"\")));
            }
        }
        found
    }

    pub fn local_excludes(&self) -> PathBuf {
        self.common_dir.join("info").join("exclude")
    }

    /// Keeps `files` out of this clone's commits without touching a tracked file.
    pub fn exclude(&self, files: &[PathBuf]) -> std::io::Result<()> {
        let known = read(&self.local_excludes()).unwrap_or_default();
        let mut added = String::new();
        for relative in files.iter().filter_map(|file| file.strip_prefix(&self.worktree).ok()) {
            let mut pattern = String::from("/");
            for character in paths::slashed(relative).chars() {
                pattern.extend(r"\[*?".contains(character).then_some('\\'));
                pattern.push(if character == '\n' { '?' } else { character });
            }
            if !known.lines().any(|line| line == pattern) {
                added += &format!("\n{pattern}");
            }
        }
        if added.is_empty() { Ok(()) } else { writeln!(disk::open_private(&self.local_excludes(), true)?, "{added}") }
    }
}
