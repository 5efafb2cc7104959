//! Changes that rewrite the file: each goes to the history first, and replaces the file atomically.

use super::{
    Snapshot, Store,
    history::{self, Event},
    save,
};
use crate::{
    disk,
    error::{Error, Result},
    format::{self, Id, Note, Stamp},
    search::{Doc, Source},
};
use std::{
    borrow::Cow,
    collections::{BTreeMap, HashSet},
    path::Path,
    sync::Arc,
};

/// What an update changes. The rest stays.
#[derive(Default)]
pub struct Revision {
    pub content: Option<String>,
    pub tags: Option<Vec<String>>,
    pub pinned: Option<bool>,
    pub project: Option<Option<String>>,
    pub author: Option<String>,
}

/// The versions that the caller saw, for an update that must not overwrite somebody else's.
pub type Expecting<'a> = Option<&'a [Note]>;

/// The lines to replace or, where there is no note, to drop.
pub(super) type Edits = BTreeMap<Doc, Option<Note>>;

pub(super) fn replace_file(source: &Source, real: &Path, pieces: &[&[u8]]) -> Result<()> {
    if source.is_lossy {
        let cause = format!("{} holds broken UTF-16, which a rewrite would lose", real.display());
        return Err(Error::new(cause, "Open it in an editor and save it as UTF-8."));
    }
    let encoded: Vec<_> = pieces.iter().map(|piece| source.encode(piece)).collect();
    let pieces: Vec<&[u8]> = std::iter::once(&source.bom[..]).chain(encoded.iter().map(|piece| &piece[..])).collect();
    source.close();
    disk::replace(real, &pieces, || source.is_current())
}

impl Snapshot<'_> {
    /// Puts `note` in the place of the first line with this id, and drops the others.
    pub(super) fn edits(&self, id: Id, mut note: Option<Note>) -> impl Iterator<Item = (Doc, Option<Note>)> {
        self.catalog.lines_of(id).into_iter().map(move |doc| (doc, note.take()))
    }

    pub(super) fn rewrite(&self, real: &Path, edits: &Edits) -> Result<()> {
        let file = self.source.read_all()?;
        if !self.catalog.describes(&file) {
            return Err(Error::raced(real));
        }
        let entry = |doc: Doc| {
            let span = self.catalog.span(doc);
            let start = span.start as usize;
            let entry =
                format::entries(&file[start..span.end as usize], false).next().ok_or_else(|| Error::raced(real))?;
            Ok::<_, Error>(format::Entry { span: start..start + entry.span.end, ..entry })
        };
        let mut pieces: Vec<Cow<[u8]>> = Vec::new();
        let mut position = 0;
        for (&doc, replacement) in edits {
            let span = entry(doc)?.span;
            pieces.push(file[position..span.start].into());
            position = span.end;
            if let Some(note) = replacement {
                let line_end = if file[span].ends_with(b"\r\n") { "\r\n" } else { "\n" };
                pieces.extend([note.line().into(), line_end.as_bytes().into()]);
            } else if doc + 1 < self.catalog.size() && !edits.contains_key(&(doc + 1)) {
                // A line with no stamp must not become part of the note above, or a comment at the top.
                let next = entry(doc + 1)?;
                let would_vanish = match (0..doc).rev().find(|above| !matches!(edits.get(above), Some(None))) {
                    Some(above) => !edits.contains_key(&above) && entry(above)?.open,
                    None => {
                        file[next.span.start] == b'#'
                            || encoding_rs::Encoding::for_bom(&file[next.span.clone()]).is_some()
                    }
                };
                if !next.stamped && would_vanish {
                    pieces.extend([file[position..next.span.start].into(), b"[-] "[..].into()]);
                    position = next.span.start;
                }
            }
        }
        pieces.push(file[position..].into());
        // Many small pieces would each cost a system call.
        if pieces.len() > 64 {
            pieces = vec![pieces.concat().into()];
        }
        replace_file(self.source, real, &pieces.iter().map(|piece| &piece[..]).collect::<Vec<_>>())
    }

    /// Makes `note` the next version of the `current` ones.
    pub(super) fn revise(&self, real: &Path, id: Id, current: &[Note], mut note: Note) -> Result<Note> {
        note.supersede(id, current);
        note.updated = Some(Stamp::now());
        history::record(real, current, Event::Replaced, || {
            self.rewrite(real, &self.edits(id, Some(note.clone())).collect())
        })?;
        Ok(note)
    }
}

impl Store {
    pub fn update(self: &Arc<Self>, prefix: &str, revision: &Revision, expecting: Expecting) -> Result<Note> {
        let note = self.write(|snapshot, real| {
            let id = snapshot.find(prefix)?;
            let current = snapshot.versions(id)?;
            if expecting.is_some_and(|seen| seen != current) {
                return Err(Error::new(
                    format!("somebody else changed note {id} meanwhile"),
                    "Look at it, and edit again.",
                ));
            }
            let mut note = current.iter().max_by_key(|note| note.changed()).cloned().unwrap_or_default();
            match &revision.content {
                Some(content) => note.set_bytes(content.clone().into_bytes()),
                None if current.iter().any(|rival| rival.bytes() != note.bytes()) => {
                    let cause = format!("note {id} has {} conflicting texts", current.len());
                    return Err(Error::new(cause, "Give the text that should stand."));
                }
                None => {}
            }
            note.tags = revision.tags.clone().unwrap_or(note.tags);
            note.pinned = revision.pinned.unwrap_or(note.pinned);
            note.project = revision.project.clone().unwrap_or(note.project);
            if current == [note.clone()] {
                return Ok(note);
            }
            // Whoever wrote the words answers for them.
            if current.iter().all(|old| old.bytes() != note.bytes())
                && (revision.author.is_some() || note.author.is_some())
            {
                note.author.clone_from(&revision.author);
            }
            snapshot.revise(real, id, &current, note)
        })?;
        self.wake();
        Ok(note)
    }

    /// Deletes all of the notes or, if an id is wrong, none.
    pub fn delete(self: &Arc<Self>, prefixes: &[String]) -> Result<Vec<Note>> {
        let deleted = self.write(|snapshot, real| {
            let (mut edits, mut deleted) = (Edits::new(), Vec::new());
            for prefix in prefixes {
                let (id, before) = (snapshot.find(prefix)?, edits.len());
                edits.extend(snapshot.edits(id, None));
                if edits.len() > before {
                    deleted.extend(snapshot.versions(id)?);
                }
            }
            history::record(real, &deleted, Event::Deleted, || snapshot.rewrite(real, &edits))?;
            Ok(deleted)
        })?;
        self.wake();
        Ok(deleted)
    }

    /// Moves every note of one project to another. Ids and times stay.
    pub fn rename_project(&self, from: &str, to: &str) -> Result<usize> {
        self.write(|snapshot, real| {
            let catalog = snapshot.catalog;
            let docs: Vec<_> = (0..catalog.size())
                .filter(|&doc| catalog.filing(doc).0 == Some(from) && !catalog.is_hidden(doc))
                .collect();
            let old = snapshot.notes(&docs)?;
            let moved = |old: &Note| {
                let mut note = Note { project: Some(to.to_owned()), ..old.clone() };
                note.supersede(old.id(), std::slice::from_ref(old));
                Some(note)
            };
            // Lines that the moved ones hide must go, or they could resurface.
            let lines = old.iter().flat_map(|note| catalog.lines_of(note.id()));
            let hidden = lines.filter(|&doc| catalog.is_hidden(doc)).map(|doc| (doc, None));
            let edits: Edits = docs.iter().copied().zip(old.iter().map(moved)).chain(hidden).collect();
            if !edits.is_empty() {
                history::record(real, &old, Event::Replaced, || snapshot.rewrite(real, &edits))?;
            }
            Ok(docs.len())
        })
    }

    /// Adds those of `notes` that the file lacks, all at once, and returns them.
    pub fn add_all<'a>(&self, notes: &'a [Note], dry_run: bool) -> Result<Vec<&'a Note>> {
        let missing = |snapshot: &Snapshot| {
            let catalog = snapshot.catalog;
            let current = catalog.digests().enumerate().filter(|&(doc, _)| !catalog.is_hidden(doc));
            let texts: HashSet<_> = current.map(|(doc, digest)| (digest, catalog.filing(doc).0)).collect();
            let mut seen = HashSet::new();
            let is_new = |note: &&Note| {
                let is_behind =
                    |known: &Note| known.version() != note.version() && !known.replaces.contains(&note.version());
                // A later version of a known note is added, and hides the one that it replaces.
                let is_news = match snapshot.versions(note.id()).unwrap_or_default() {
                    known if known.is_empty() => {
                        !texts.contains(&(format::digest(note.bytes()), note.project.as_deref()))
                    }
                    known => !note.replaces.is_empty() && known.iter().all(is_behind),
                };
                is_news && seen.insert((note.id(), note.version()))
            };
            notes.iter().filter(is_new).collect::<Vec<_>>()
        };
        if dry_run {
            return self.read(|snapshot| Ok(missing(&snapshot)));
        }
        self.write(|snapshot, real| {
            let (source, new) = (snapshot.source, missing(&snapshot));
            if !new.is_empty() {
                replace_file(source, real, &[&source.read_all()?, &save::continuation(source, new.iter().copied())?])?;
            }
            Ok(new)
        })
    }
}
