//! Saving: take the lock, append, fsync, answer.

use super::{Snapshot, Store};
use crate::{
    disk::{self, Signature},
    error::{Error, IoContext, Result},
    format::{self, Note, Stamp},
    search::{self, Catalog, Effort, Filter, Likeness, Scope, Sieve, Source},
    text,
};
use serde::Serialize;
use std::{path::Path, sync::Arc};

const MOST_SIMILAR: usize = 3;

#[derive(Serialize)]
pub struct Saved {
    pub note: Note,
    /// The text was there already, and `note` is the earlier note.
    pub duplicate: bool,
    pub similar: Vec<Note>,
}

/// The lines of `notes`, as they must follow the present end of `source`.
pub(super) fn continuation<'a>(source: &Source, notes: impl IntoIterator<Item = &'a Note>) -> Result<Vec<u8>> {
    let ending = source.ending()?;
    let line_end = text::line_end(&ending).as_bytes();
    let mut bytes = if ending.last().is_none_or(|&last| last == b'\n') { Vec::new() } else { line_end.to_vec() };
    for note in notes {
        bytes.append(&mut note.line());
        bytes.extend_from_slice(line_end);
    }
    Ok(bytes)
}

/// Appends `lines` durably. Returns the file's new signature if it proves that nothing else has changed.
pub(super) fn append(source: &Source, real: &Path, lines: &[u8]) -> Result<Option<Signature>> {
    let file = disk::open_private(real, true).cannot("write", real)?;
    let before = source.signature.map_or(0, |signature| signature.length);
    let mut bytes = source.encode(lines)?.into_owned();
    if text::is_utf16(source.encoding) && before % 2 == 1 {
        // A torn write left half a character.
        bytes.insert(0, 0);
    }
    let was_unchanged = file.metadata().ok().map(|metadata| Signature::of(&metadata)) == source.signature;
    let mut after = None;
    disk::append(&file, real, &bytes, || after = Signature::stamp(&file))?;
    if source.signature.is_some() && !real.metadata().is_ok_and(|now| now.len() >= before + bytes.len() as u64) {
        // An editor or git replaced the file meanwhile, so the line went to the old one.
        return Err(Error::raced(real));
    }
    Ok(after.filter(|after| was_unchanged && after.length == before + bytes.len() as u64))
}

impl Store {
    /// Stamps and saves `note`, unless its project already has that text.
    pub fn save(self: &Arc<Self>, mut note: Note) -> Result<Saved> {
        let likeness = Likeness::of(&note.content);
        let (lock, real) = self.lock()?;
        let mut needs_indexing = false;
        let saved = self.attempt(|catalog, source| {
            let is_indexed = catalog.sync(source, self.cache(), Effort::Brief)?;
            let mut related =
                if is_indexed { look_up(catalog, source, &note, &likeness) } else { scan(source, &note) }?;
            if let Some(at) = related.iter().position(|old| old.project == note.project && old.bytes() == note.bytes())
            {
                return Ok(Saved { note: related.swap_remove(at), duplicate: true, similar: Vec::new() });
            }
            note.stamp = Some(Stamp::now());
            let lines = continuation(source, [&note])?;
            if let Some(signature) = append(source, &real, &lines)?.filter(|_| is_indexed) {
                // The note is on disk, so trouble with the index must not fail the save.
                let _ = catalog.note_append(&lines, signature, source, self.cache());
            }
            needs_indexing = !is_indexed || catalog.needs_compacting();
            Ok(Saved { note: note.clone(), duplicate: false, similar: likeness.closest(related, MOST_SIMILAR) })
        })?;
        drop(lock);
        if needs_indexing || self.models.is_installed() {
            self.wake();
        }
        Ok(saved)
    }
}

/// The notes in the scope of `note` that equal it or may resemble it.
fn look_up(catalog: &Catalog, source: &Source, note: &Note, likeness: &Likeness) -> Result<Vec<Note>> {
    let sieve = Sieve::new(catalog, &Filter { scope: Scope::Within(note.project.clone()), ..Filter::default() });
    let mut docs = catalog.with_digest(format::digest(note.bytes()));
    docs.retain(|&doc| sieve.admits(doc));
    docs.extend(search::similar_candidates(likeness, &sieve));
    docs.sort_unstable();
    docs.dedup();
    Snapshot { catalog, source }.notes(&docs)
}

/// The same while a large file has no index, which a save does not wait for.
fn scan(source: &Source, note: &Note) -> Result<Vec<Note>> {
    let file = source.read_all()?;
    source.check_merged(&file)?;
    source.check_encoding(format::encoding::Survey::of(&file))?;
    let mut notes = search::scan_for_similar(&file, &note.content);
    notes.retain(|old| old.project.is_none() || old.project == note.project);
    // A line that a merge brought back is no duplicate, and only the index can tell one for sure.
    let lines_with_id = |old: &Note| memchr::memmem::find_iter(&file, format!(" id={}", old.id()).as_bytes()).count();
    notes.retain(|old| old.bytes() != note.bytes() || lines_with_id(old) == usize::from(old.kept_id.is_some()));
    Ok(notes)
}
