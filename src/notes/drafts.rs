//! The copies that people edit by hand. One stays behind if its edit could not be saved.

use super::resemblance::closeness;
use crate::{
    disk,
    error::{IoContext, Result},
    format::{self, Entry, Id, Note},
    text,
};
use std::{
    collections::HashSet,
    fs,
    io::Write,
    path::{Path, PathBuf},
};

fn folder(data_folder: &Path) -> PathBuf {
    data_folder.join("drafts")
}

fn prefix(note: Option<Id>) -> String {
    note.map_or("notes-".into(), |id| format!("note-{id}-"))
}

/// A draft of one `note`, or of the whole file.
pub fn create(data_folder: &Path, note: Option<Id>, text: &[u8]) -> Result<PathBuf> {
    let folder = folder(data_folder);
    let create = || {
        disk::create_private_folder(&folder)?;
        let (mut file, path) =
            tempfile::Builder::new().prefix(&prefix(note)).suffix(".txt").tempfile_in(&folder)?.keep()?;
        file.write_all(text).map(|()| path)
    };
    create().cannot("write a draft in", &folder)
}

pub(super) fn all(data_folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder(data_folder)).into_iter().flatten().flatten().map(|draft| draft.path()).collect()
}

/// Removes the drafts of `notes`, and their lines from drafts of the whole file.
/// `siblings` are the other notes with their times.
pub(super) fn scrub(drafts: &[PathBuf], notes: &[Note], siblings: &[Note]) -> Result<()> {
    let unchanged: HashSet<_> = siblings.iter().map(Note::id).collect();
    let is_version = |line: &Note, note: &Note| {
        let is_closest = || siblings.iter().all(|other| closeness(line, other) < closeness(line, note));
        line.id() == note.id()
            || line.stamp.is_some() && line.stamp == note.stamp && !unchanged.contains(&line.id()) && is_closest()
    };
    for path in drafts {
        let name = path.file_name().unwrap_or_default();
        if notes.iter().any(|note| name.to_string_lossy().contains(&prefix(Some(note.id())))) {
            fs::remove_file(path).cannot("remove", path)?;
            continue;
        }
        let Ok(Some(bytes)) = disk::read_if_present(path) else { continue };
        let (decoded, mut within) = (text::decode(&bytes), None::<&Note>);
        let is_theirs = |line: &&[u8]| {
            let Some(Entry { note: line, stamped, .. }) = format::entries(line, false).next() else { return false };
            // An older server's note goes on over several lines.
            let continued =
                within.filter(|note| !stamped && note.content.lines().any(|own| own.trim() == line.content));
            within = continued.or_else(|| notes.iter().find(|note| is_version(&line, note)));
            within.is_some()
        };
        let lines = decoded.as_ref().map_or(&bytes[..], |text| text.as_bytes()).split_inclusive(|&byte| byte == b'\n');
        let (gone, kept): (Vec<_>, Vec<_>) = lines.partition(is_theirs);
        if !gone.is_empty() {
            disk::replace(path, &[&kept.concat()], || true)?;
        }
    }
    Ok(())
}
