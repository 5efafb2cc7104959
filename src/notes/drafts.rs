//! The copies that people edit by hand. One stays behind if its edit could not be saved.

use crate::{
    disk,
    error::{IoContext, Result},
    format::{self, Note},
    text,
};
use std::{
    io::Write,
    path::{Path, PathBuf},
};

/// A line of a note this long is known wherever it stands. A shorter one could be part of other text.
const DISTINCTIVE: usize = 12;

fn folder(data_folder: &Path) -> PathBuf {
    data_folder.join("drafts")
}

pub fn create(data_folder: &Path, text: &[u8]) -> Result<PathBuf> {
    let folder = folder(data_folder);
    let create = || {
        disk::create_private_folder(&folder)?;
        let (mut file, path) = tempfile::Builder::new().prefix("note-").suffix(".txt").tempfile_in(&folder)?.keep()?;
        file.write_all(text).map(|()| path)
    };
    create().cannot("write a draft in", &folder)
}

/// Takes the lines that hold `notes` out of every draft.
pub(super) fn scrub(data_folder: &Path, notes: &[Note]) -> Result<()> {
    let theirs: Vec<_> =
        notes.iter().flat_map(|note| note.content.lines()).map(str::trim).filter(|line| !line.is_empty()).collect();
    let is_theirs = |entry: format::Entry| {
        let holds =
            |line: &&str| entry.note.content == *line || line.len() >= DISTINCTIVE && entry.note.content.contains(line);
        theirs.iter().any(holds) || notes.iter().any(|note| note.id() == entry.note.id())
    };
    for draft in std::fs::read_dir(folder(data_folder)).into_iter().flatten().flatten().map(|entry| entry.path()) {
        let Ok(Some(bytes)) = disk::read_if_present(&draft) else { continue };
        let decoded = text::decode(&bytes);
        let lines = decoded.as_ref().map_or(&bytes[..], |text| text.as_bytes()).split_inclusive(|&byte| byte == b'\n');
        let (gone, kept): (Vec<_>, Vec<_>) = lines.partition(|line| format::entries(line, false).any(is_theirs));
        if !gone.is_empty() {
            disk::replace(&draft, &[&kept.concat()], || true)?;
        }
    }
    Ok(())
}
