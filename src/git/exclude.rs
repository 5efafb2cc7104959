//! `.git/info/exclude`, which keeps files out of one clone's commits without touching a tracked file.

use super::{Repository, read};
use crate::{
    disk::{self, paths},
    error::{IoContext, Result},
};
use std::{
    io::Write,
    path::{Path, PathBuf},
};

impl Repository {
    pub fn exclude_file(&self) -> PathBuf {
        self.common_dir.join("info").join("exclude")
    }

    /// The pattern that matches `file` alone.
    fn pattern_for(&self, file: &Path) -> Option<String> {
        let mut pattern = String::from("/");
        for character in paths::slashed(file.strip_prefix(&self.worktree).ok()?).chars() {
            pattern.extend(r"\[*?".contains(character).then_some('\\'));
            pattern.push(if character == '\n' { '?' } else { character });
        }
        Some(pattern)
    }

    pub fn exclude(&self, files: &[PathBuf]) -> Result<()> {
        let path = self.exclude_file();
        let known = read(&path).unwrap_or_default();
        let patterns = files.iter().filter_map(|file| self.pattern_for(file));
        let added: Vec<_> = patterns.filter(|pattern| !known.lines().any(|line| line == pattern)).collect();
        if added.is_empty() {
            return Ok(());
        }
        let gap = if known.is_empty() || known.ends_with('\n') { "" } else { "\n" };
        disk::open_private(&path, true)
            .and_then(|mut file| writeln!(file, "{gap}{}", added.join("\n")))
            .cannot("write", &path)
    }

    /// Undoes [`Self::exclude`].
    pub fn stop_excluding(&self, file: &Path) -> Result<()> {
        let (path, pattern) = (self.exclude_file(), self.pattern_for(file).unwrap_or_default());
        let known = disk::read_if_present(&path)?.unwrap_or_default();
        let is_kept = |line: &&[u8]| pattern.is_empty() || line.trim_ascii_end() != pattern.as_bytes();
        let kept = known.split_inclusive(|&byte| byte == b'\n').filter(is_kept).collect::<Vec<_>>().concat();
        if kept == known { Ok(()) } else { disk::replace(&path, &[&kept], || true) }
    }
}
