//! Earlier versions of the notes, and bringing them back.

use super::{change::Change, snapshot::Snapshot};
use crate::{
    error::{Error, Result},
    format::{Event, Id, IdPrefix, Note, Past},
    text::counted,
    versions::{self, Standing},
};
use jiff::Timestamp;
use serde::Serialize;
use std::{
    collections::{BTreeMap, BTreeSet, HashMap, HashSet},
    num::NonZeroUsize,
};

#[derive(Serialize)]
pub struct Version {
    /// Among the versions of its note, from 1 for the oldest.
    pub number: usize,
    #[serde(flatten)]
    pub past: Past,
}

pub struct Versions {
    /// Oldest first.
    pub earlier: Vec<Version>,
    pub current: Vec<Note>,
}

/// What to bring back.
pub enum Undo {
    /// The latest change to each of these notes.
    Latest(Vec<String>),
    To {
        prefix: String,
        number: NonZeroUsize,
    },
    Deletions(Deletions),
}

pub struct Deletions {
    pub by: Option<String>,
    pub since: Option<Timestamp>,
}

/// The deletions that came with a merge, so that the history has no event for them.
fn merged_deletions(snapshot: &Snapshot, recorded: &[Past]) -> Result<Vec<Past>> {
    let known: HashSet<_> =
        recorded.iter().filter(|past| past.event == Event::Deleted).map(|past| past.note.version()).collect();
    let mut deletions = Vec::new();
    for mark in snapshot.notes(snapshot.index.deletion_marks())? {
        let is_known = mark.replaces.first().is_some_and(|version| known.contains(version));
        if !is_known && snapshot.current_docs(mark.id()).is_empty() {
            // The merge may have left the deleted line, hidden.
            let records = snapshot.records(mark.id())?;
            let text = records.into_iter().find(|record| mark.replaces.first() == Some(&record.version()));
            let (at, by) = (mark.stamp.clone(), mark.author.clone());
            deletions.push(Past { event: Event::Deleted, at, by, note: text.unwrap_or(mark) });
        }
    }
    Ok(deletions)
}

/// Every version that the history's `events` or a merge retired, oldest first, under its project's present name.
pub(super) fn past(snapshot: &Snapshot, mut events: Vec<Past>) -> Result<Vec<Past>> {
    events.extend(merged_deletions(snapshot, &events)?);
    let mut past = versions::retired(events, |id| snapshot.versions(id).unwrap_or_default());
    // A bare mark is worth showing only where it is all that is known of a note.
    let mut known: HashSet<_> =
        past.iter().filter(|past| past.note.deletion.is_none()).map(|past| past.note.id()).collect();
    past.retain(|Past { note, .. }| {
        note.deletion.is_none() || snapshot.current_docs(note.id()).is_empty() && known.insert(note.id())
    });
    Ok(past)
}

fn by_note(past: Vec<Past>) -> BTreeMap<Id, Vec<Past>> {
    let mut notes = BTreeMap::<_, Vec<_>>::new();
    past.into_iter().for_each(|past| notes.entry(past.note.id()).or_default().push(past));
    notes
}

/// Of `past`, the last versions of the notes that are gone.
fn gone(snapshot: &Snapshot, past: Vec<Past>) -> Vec<Past> {
    let gone = by_note(past).into_iter().filter(|&(id, _)| snapshot.current_docs(id).is_empty());
    gone.flat_map(|(_, past)| versions::last_retired(&past)).collect()
}

/// The notes that are gone, as a restore would bring them back.
pub(super) fn deleted(snapshot: &Snapshot) -> Result<Vec<Past>> {
    Ok(gone(snapshot, past(snapshot, snapshot.storage.history()?)?))
}

/// The mark of a deletion that the history has.
pub(super) fn mark_of(Past { at, by, note, .. }: &Past) -> Note {
    match note.deletion {
        Some(_) => note.clone(),
        None => versions::deletion_mark(note.id(), std::slice::from_ref(note), at.clone(), by.clone()),
    }
}

/// The marks of the deletions in the history. A note can be current again, in a version that they have not seen.
pub(super) fn deletion_marks(snapshot: &Snapshot, events: &[Past]) -> Result<Vec<Note>> {
    let mut marks = Vec::new();
    for mark in events.iter().filter(|past| past.event == Event::Deleted).map(mark_of) {
        // The file has the last word: the deletion may have failed, or a backup may have been put in its place.
        let current = snapshot.versions(mark.id())?;
        if !versions::standings(current.iter().chain([&mark])).contains(&Standing::Superseded) {
            marks.push(mark);
        }
    }
    Ok(marks)
}

/// The note, current or not, whose id begins with `prefix`.
pub(super) fn find(snapshot: &Snapshot, prefix: &str, past: impl Iterator<Item = Id>) -> Result<Id> {
    IdPrefix::find(prefix, snapshot.index.ids().chain(past))
}

/// The earlier versions of all notes, or those of one with its current versions.
pub(super) fn versions_of(snapshot: &Snapshot, prefix: Option<&str>) -> Result<Versions> {
    let (mut past, mut current) = (past(snapshot, snapshot.storage.history()?)?, Vec::new());
    if let Some(prefix) = prefix {
        let id = find(snapshot, prefix, past.iter().map(|past| past.note.id()))?;
        past.retain(|past| past.note.id() == id);
        current = snapshot.versions(id)?;
    }
    let mut counts = HashMap::<Id, usize>::new();
    let numbered = |past: Past| {
        let number = *counts.entry(past.note.id()).and_modify(|count| *count += 1).or_insert(1);
        Version { number, past }
    };
    Ok(Versions { earlier: past.into_iter().map(numbered).collect(), current })
}

impl Deletions {
    fn covers(&self, past: &Past) -> bool {
        let is_in_time = |since| past.at.as_ref().is_some_and(|at| at.time >= since);
        past.event == Event::Deleted
            && past.note.deletion.is_none()
            && self.by.as_ref().is_none_or(|name| past.by.as_ref() == Some(name))
            && self.since.is_none_or(is_in_time)
    }
}

/// For each note, the versions that `undo` asks for.
fn wanted(snapshot: &Snapshot, past: Vec<Past>, undo: &Undo) -> Result<BTreeMap<Id, Vec<Past>>> {
    let (prefixes, number) = match undo {
        Undo::Latest(prefixes) => (&prefixes[..], None),
        Undo::To { prefix, number } => (std::slice::from_ref(prefix), Some(number.get())),
        Undo::Deletions(deletions) => {
            let wanted = by_note(gone(snapshot, past).into_iter().filter(|past| deletions.covers(past)).collect());
            let none =
                || Error::new("no such deletion is left to undo", "See `note history` for who deleted what, and when.");
            return if wanted.is_empty() { Err(none()) } else { Ok(wanted) };
        }
    };
    let past = by_note(past);
    let ids: BTreeSet<_> =
        prefixes.iter().map(|prefix| find(snapshot, prefix, past.keys().copied())).collect::<Result<_>>()?;
    let has_none =
        |id| Error::new(format!("note {id} has no earlier version"), "See `note history` for those that do.");
    let versions = |id: Id| match (past.get(&id), number) {
        (None, _) => Err(has_none(id)),
        (Some(past), None) => {
            let current = snapshot.versions(id)?;
            let is_undone = |past: &Past| {
                past.event == Event::Deleted && current.iter().any(|now| now.bytes() == past.note.bytes())
            };
            let open: Vec<_> = past.iter().filter(|past| !is_undone(past)).cloned().collect();
            Some(versions::last_retired(&open)).filter(|last| !last.is_empty()).ok_or_else(|| has_none(id))
        }
        (Some(past), Some(number)) => past.get(number - 1).map(|one| vec![one.clone()]).ok_or_else(|| {
            let cause = format!("note {id} has {}", counted(past.len(), "earlier version"));
            Error::new(cause, format!("See their numbers with: mcp-memory note history {id}"))
        }),
    };
    ids.into_iter().map(|id| Ok((id, versions(id)?))).collect()
}

/// Brings a deleted note back as a version that its deletion has not seen, wherever that has got to.
fn undelete(change: &mut Change, id: Id, notes: Vec<Note>, recorded: &[Past]) -> Result<Vec<Note>> {
    if !change.snapshot.index.with_id(id).is_empty() {
        return change.revise(id, notes);
    }
    let predecessors: Vec<_> = recorded.iter().rev().map(|past| past.note.clone()).collect();
    let notes: Vec<_> = notes.into_iter().map(|note| versions::successor(note, id, &predecessors)).collect();
    change.put(id, notes.clone());
    Ok(notes)
}

pub(super) fn restore(change: &mut Change, undo: &Undo) -> Result<Vec<Note>> {
    let events = change.snapshot.storage.history()?;
    let wanted = wanted(change.snapshot, past(change.snapshot, events.clone())?, undo)?;
    let (mut restored, recorded) = (Vec::new(), by_note(events));
    for (id, past) in wanted {
        let notes: Vec<_> = past.into_iter().map(|past| past.note).filter(|note| note.deletion.is_none()).collect();
        if notes.is_empty() {
            let cause = format!("the text of note {id} was purged, or deleted before it got here");
            return Err(Error::new(
                cause,
                "Restore it where it was deleted, or take it from git's history or a backup.",
            ));
        }
        let is_gone = change.snapshot.current_docs(id).is_empty();
        let recorded = recorded.get(&id).map_or(&[][..], Vec::as_slice);
        restored.extend(if is_gone { undelete(change, id, notes, recorded) } else { change.revise(id, notes) }?);
    }
    // In the order in which they were saved, as far as they go to the end of the file.
    change.commit.appended.sort_by_key(|note| note.stamp.as_ref().map(|stamp| stamp.time));
    Ok(restored)
}
