//! Updating, deleting and moving notes. Each change is drafted against a snapshot, and then committed whole.

use super::{history, snapshot::Snapshot};
use crate::{
    error::{Error, Result},
    format::{Deletion, Event, Id, Note, Past, Stamp},
    storage::Commit,
    versions,
};
use std::collections::BTreeSet;

/// What an update changes. The rest stays.
#[derive(Default)]
pub struct Update {
    pub content: Option<String>,
    pub tags: Option<Vec<String>>,
    pub pinned: Option<bool>,
    pub project: Option<Option<String>>,
    /// The versions that the caller saw, for an update that must not overwrite somebody else's.
    pub expecting: Option<Vec<Note>>,
}

/// A commit in the making, by one author at one time.
pub(super) struct Change<'a> {
    pub snapshot: &'a Snapshot<'a>,
    pub commit: Commit,
    author: Option<String>,
    now: Stamp,
}

impl<'a> Change<'a> {
    pub fn new(snapshot: &'a Snapshot<'a>, author: Option<String>) -> Self {
        Self { snapshot, commit: Commit::default(), author, now: Stamp::now() }
    }

    pub fn record(&mut self, event: Event, notes: impl IntoIterator<Item = Note>) {
        let past = |note| Past { event, at: Some(self.now.clone()), by: self.author.clone(), note };
        self.commit.history.extend(notes.into_iter().map(past));
    }

    /// Makes `records` the only ones with this id: in the place of the first old one, or else at the end.
    pub fn put(&mut self, id: Id, records: Vec<Note>) {
        if self.snapshot.index.with_id(id).is_empty() {
            self.commit.appended.extend(records);
        } else {
            self.commit.splices.extend(self.snapshot.replace(id, records));
        }
    }

    /// Makes `notes` the next versions of the note `id`.
    pub fn revise(&mut self, id: Id, notes: Vec<Note>) -> Result<Vec<Note>> {
        let predecessors = self.snapshot.records(id)?;
        let next = |note| versions::successor(Note { updated: Some(self.now.clone()), ..note }, id, &predecessors);
        let notes: Vec<_> = notes.into_iter().map(next).collect();
        self.record(Event::Replaced, self.snapshot.versions(id)?);
        self.put(id, notes.clone());
        Ok(notes)
    }

    pub fn deletion_mark(&self, id: Id, predecessors: &[Note]) -> Note {
        versions::deletion_mark(id, predecessors, Some(self.now.clone()), self.author.clone())
    }

    pub fn update(&mut self, id: Id, update: &Update) -> Result<Note> {
        let current = self.snapshot.versions(id)?;
        if update.expecting.as_ref().is_some_and(|seen| *seen != current) {
            return Err(Error::new(
                format!("somebody else changed note {id} meanwhile"),
                "Look at it, and edit again.",
            ));
        }
        let mut note = updated(id, &current, update)?;
        if current == [note.clone()] {
            return Ok(note);
        }
        // Whoever wrote the words answers for them.
        if current.iter().all(|old| old.bytes() != note.bytes()) {
            note.author.clone_from(&self.author);
        }
        Ok(self.revise(id, vec![note])?.remove(0))
    }

    /// Returns the versions that were current.
    pub fn delete(&mut self, ids: &[Id]) -> Result<Vec<Note>> {
        let (mut deleted, mut seen, keeps_marks) = (Vec::new(), BTreeSet::new(), self.snapshot.keeps_marks());
        for &id in ids.iter().filter(|&&id| seen.insert(id)) {
            let records = self.snapshot.records(id)?;
            let mark = keeps_marks.then(|| knowing_its_text(self.deletion_mark(id, &records), &records));
            self.put(id, Vec::from_iter(mark));
            deleted.extend(self.snapshot.versions(id)?);
        }
        self.record(Event::Deleted, deleted.clone());
        Ok(deleted)
    }

    /// Moves the `chosen` notes of one project to another, and returns how many. Ids and times stay.
    pub fn move_notes(&mut self, from: &str, to: &str, chosen: &dyn Fn(&Note) -> bool) -> Result<usize> {
        let (snapshot, index) = (self.snapshot, &self.snapshot.index);
        let moved = |old: &Note| {
            versions::successor(
                Note { project: Some(to.to_owned()), ..old.clone() },
                old.id(),
                std::slice::from_ref(old),
            )
        };
        // Deleted notes move too, or a restore would put them where no repository looks.
        let deleted = history::deleted(snapshot)?
            .into_iter()
            .filter(|past| past.note.project.as_deref() == Some(from) && chosen(&past.note));
        self.commit.history.extend(deleted.map(|past| Past { note: moved(&past.note), ..past }));

        let docs: Vec<_> = (0..index.size()).filter(|&doc| index.project(doc) == Some(from)).collect();
        let mut count = 0;
        for (&doc, old) in docs.iter().zip(snapshot.notes(&docs)?).filter(|(_, note)| chosen(note)) {
            // A hidden line goes, or it would keep the old name alive.
            let is_current = !index.is_hidden(doc);
            self.commit.splices.push(snapshot.splice(doc, Vec::from_iter(is_current.then(|| moved(&old)))));
            self.record(Event::Renamed, is_current.then_some(old));
            count += usize::from(is_current);
        }
        Ok(count)
    }
}

/// Lets an import of the same text, which has a new id, see that it was deleted.
pub(super) fn knowing_its_text(mark: Note, predecessors: &[Note]) -> Note {
    Note { deletion: Some(Deletion { text_key: predecessors.first().map(Note::text_key) }), ..mark }
}

/// The latest of the `current` versions, with `update` applied.
fn updated(id: Id, current: &[Note], update: &Update) -> Result<Note> {
    let mut note = current.iter().max_by_key(|note| note.changed()).cloned().unwrap_or_default();
    match &update.content {
        Some(content) => note.set_bytes(content.clone().into_bytes()),
        None if current.iter().any(|rival| rival.bytes() != note.bytes()) => {
            let cause = format!("note {id} has {} conflicting texts", current.len());
            return Err(Error::new(cause, "Give the text that should stand."));
        }
        None => {}
    }
    note.tags = update.tags.clone().unwrap_or(note.tags);
    note.pinned = update.pinned.unwrap_or(note.pinned);
    note.project = update.project.clone().unwrap_or(note.project);
    Ok(note)
}
