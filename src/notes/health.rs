//! What `doctor` wants to know about the notes.

use super::snapshot::Snapshot;
use crate::{
    disk::{self, paths},
    error::Result,
    format::{self, Id},
    text,
};
use std::path::{Path, PathBuf};

pub struct Health {
    pub count: usize,
    pub conflicts: Vec<Id>,
    pub has_legacy_text: bool,
    /// The numbers of the lines that a crash cut short.
    pub torn_lines: Vec<usize>,
    pub conflict_copies: Vec<PathBuf>,
}

/// Whether a sync tool would give `other` to a rival copy of the file `name`.
fn is_conflict_copy(other: &str, name: &Path) -> bool {
    let part = |part: Option<&std::ffi::OsStr>| part.unwrap_or_default().to_string_lossy().into_owned();
    let extension = name.extension().map_or(String::new(), |extension| format!(".{}", extension.to_string_lossy()));
    let Some(added) = other.strip_circumfix(&part(name.file_stem()), &extension).map(str::to_lowercase) else {
        return false;
    };
    let is_number = |text: &str| !text.is_empty() && text.chars().all(|c| c.is_ascii_digit());
    // iCloud and Google Drive add a number, OneDrive the name of a computer, and the others a word.
    let is_numbered =
        added.strip_prefix(' ').is_some_and(|rest| is_number(rest.strip_circumfix('(', ')').unwrap_or(rest)));
    is_numbered
        || ["-desktop-", "-laptop-"].iter().any(|computer| added.starts_with(computer))
        || ["conflict", "冲突", "衝突"].iter().any(|word| added.contains(word))
}

pub(super) fn conflict_copies(notes: &Path) -> Vec<PathBuf> {
    let beside = std::fs::read_dir(disk::parent(notes)).into_iter().flatten().flatten();
    let copies = beside.filter(|entry| is_conflict_copy(&entry.file_name().to_string_lossy(), notes));
    let mut copies: Vec<_> = copies.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
    copies.sort();
    copies
}

pub(super) fn examine(snapshot: &Snapshot) -> Result<Health> {
    let text = snapshot.revision.read_all()?;
    let torn = format::torn_lines(&text).take(100);
    Ok(Health {
        count: snapshot.index.note_count(),
        conflicts: snapshot.index.conflicts().iter().copied().collect(),
        has_legacy_text: snapshot.index.flaws().encoding.has_legacy_text(),
        torn_lines: torn.map(|start| text::count_newlines(&text[..start]) + 1).collect(),
        conflict_copies: conflict_copies(&paths::real_or_same(snapshot.revision.location())),
    })
}

#[cfg(test)]
mod tests {
    use super::is_conflict_copy;

    #[test]
    fn each_sync_tools_copies_are_known() {
        for copy in [
            "notes.sync-conflict-20260101-120000-ABCDEFG.txt",
            "notes (Li's conflicted copy 2026-01-01).txt",
            "notes (冲突的副本).txt",
            "notes 2.txt",
            "notes (1).txt",
            "notes-DESKTOP-4F2K.txt",
        ] {
            assert!(is_conflict_copy(copy, "notes.txt".as_ref()), "{copy}");
        }
    }

    #[test]
    fn other_files_are_not() {
        for other in ["notes.txt", "notes.txt.history", "notes-work.txt", "notes2.txt", "conflicts.txt"] {
            assert!(!is_conflict_copy(other, "notes.txt".as_ref()), "{other}");
        }
    }
}
