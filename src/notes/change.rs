//! Changes that rewrite the file: each goes to the history first, and replaces the file atomically.

use super::{
    Snapshot, Store,
    history::{self, Event, Past},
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

/// Lines, and the notes that take their place.
pub(super) type Edits = BTreeMap<Doc, Vec<Note>>;

pub(super) fn replace_file(source: &Source, real: &Path, pieces: &[&[u8]]) -> Result<()> {
    if source.is_lossy {
        let cause = format!("{} holds broken UTF-16, which a rewrite would lose", real.display());
        return Err(Error::new(cause, "Open it in an editor and save it as UTF-8."));
    }
    let encoded: Vec<_> = pieces.iter().map(|piece| source.encode(piece)).collect::<Result<_>>()?;
    let pieces: Vec<&[u8]> = std::iter::once(&source.bom[..]).chain(encoded.iter().map(|piece| &piece[..])).collect();
    source.close();
    disk::replace(real, &pieces, || source.is_current())
}

impl Snapshot<'_> {
    /// Puts `notes` in the place of the first line with this id, and drops the others.
    pub(super) fn edits(&self, id: Id, mut notes: Vec<Note>) -> impl Iterator<Item = (Doc, Vec<Note>)> {
        self.catalog.lines_of(id).into_iter().map(move |doc| (doc, std::mem::take(&mut notes)))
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
            if !replacement.is_empty() {
                let line_end = if file[span].ends_with(b"\r\n") { "\r\n" } else { "\n" };
                pieces.extend(replacement.iter().flat_map(|note| [note.line().into(), line_end.as_bytes().into()]));
            } else if doc + 1 < self.catalog.size() && !edits.contains_key(&(doc + 1)) {
                // A line with no stamp must not become part of the note above, or a comment at the top.
                let next = entry(doc + 1)?;
                let would_vanish = match (0..doc).rev().find(|above| !edits.get(above).is_some_and(Vec::is_empty)) {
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

    /// Makes `notes` the next versions of the `current` ones.
    pub(super) fn revise(&self, real: &Path, id: Id, current: &[Note], mut notes: Vec<Note>) -> Result<Vec<Note>> {
        for note in &mut notes {
            *note = crate::versions::successor(note.clone(), id, current);
            note.updated = Some(Stamp::now());
        }
        history::record(real, current, Event::Replaced, || {
            self.rewrite(real, &self.edits(id, notes.clone()).collect())
        })?;
        Ok(notes)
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
            Ok(snapshot.revise(real, id, &current, vec![note])?.remove(0))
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
                edits.extend(snapshot.edits(id, Vec::new()));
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
                crate::versions::successor(
                    Note { project: Some(to.to_owned()), ..old.clone() },
                    old.id(),
                    std::slice::from_ref(old),
                )
            };
            // Lines that the moved ones hide must go, or they could resurface.
            let lines = old.iter().flat_map(|note| catalog.lines_of(note.id()));
            let hidden = lines.filter(|&doc| catalog.is_hidden(doc)).map(|doc| (doc, Vec::new()));
            let edits: Edits =
                docs.iter().copied().zip(old.iter().map(|note| vec![moved(note)])).chain(hidden).collect();
            // Deleted notes move too, or a restore would put them where no repository looks.
            let deleted = snapshot.deleted(real)?.into_iter().filter(|past| past.note.project.as_deref() == Some(from));
            history::append(real, deleted.map(|past| Past { note: moved(&past.note), ..past }))?;
            if !edits.is_empty() {
                history::record(real, &old, Event::Replaced, || snapshot.rewrite(real, &edits))?;
            }
            Ok(docs.len())
        })
    }

    /// Adds those of `notes` that the file lacks, all at once, and returns them.
    pub fn add_all<'a>(&self, notes: &'a [Note], dry_run: bool) -> Result<Vec<&'a Note>> {
        let missing = |snapshot: &Snapshot| -> Result<Vec<_>> {
            let catalog = snapshot.catalog;
            let current = catalog.digests().enumerate().filter(|&(doc, _)| !catalog.is_hidden(doc));
            let mut texts: HashSet<_> = current.map(|(doc, digest)| (digest, catalog.filing(doc).0)).collect();
            // What has been corrected since an earlier import must not return beside its correction.
            let past = snapshot.past(&disk::paths::real_or_same(&self.path))?;
            let is_corrected = |old: &&Note| {
                snapshot.versions(old.id()).is_ok_and(|now| now.iter().any(|now| now.bytes() != old.bytes()))
            };
            let corrected = past.iter().map(|past| &past.note).filter(is_corrected);
            texts.extend(corrected.map(|note| (format::digest(note.bytes()), note.project.as_deref())));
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
            Ok(notes.iter().filter(is_new).collect())
        };
        if dry_run {
            return self.read(|snapshot| missing(&snapshot));
        }
        self.write(|snapshot, real| {
            let (source, new) = (snapshot.source, missing(&snapshot)?);
            if !new.is_empty() {
                let superseded = |note: &&Note| {
                    let known = snapshot.versions(note.id()).unwrap_or_default();
                    Vec::from_iter(known.into_iter().filter(|known| note.replaces.contains(&known.version())))
                };
                history::record(real, &new.iter().flat_map(superseded).collect::<Vec<_>>(), Event::Replaced, || {
                    replace_file(
                        source,
                        real,
                        &[&source.read_all()?, &save::continuation(source, new.iter().copied())?],
                    )
                })?;
            }
            Ok(new)
        })
    }
}
