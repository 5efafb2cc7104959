//! Taking in the records of another copy of the notes, or of a file that was imported.

use super::{change::Change, history, snapshot::Snapshot};
use crate::{
    error::Result,
    format::{self, Event, Id, Note, Past},
    versions::{self, Standing},
};
use foldhash::{HashMap, HashSet};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Merging {
    Commit,
    DryRun,
}

#[derive(Default)]
pub struct Merged<'a> {
    pub added: Vec<&'a Note>,
    /// How many were not added, because they have been deleted here.
    pub stay_deleted: usize,
    /// How many notes went, because the other copy has deleted them.
    pub deleted: usize,
}

/// What the history knows that the records do not.
#[derive(Default)]
struct Recollection {
    marks: HashMap<Id, Vec<Note>>,
    /// These two hold text keys. An import gives a text a new id each time.
    deleted: HashSet<u32>,
    corrected: HashSet<u32>,
}

impl Recollection {
    fn of(snapshot: &Snapshot) -> Result<Self> {
        let (events, mut known) = (snapshot.storage.history()?, Self::default());
        for mark in history::deletion_marks(snapshot, &events)? {
            known.marks.entry(mark.id()).or_default().push(mark);
        }
        let past = history::past(snapshot, events)?;
        // A note can also be gone because the file was lost, and then an import is how it comes back.
        let deleted: HashSet<_> =
            past.iter().filter(|past| past.event == Event::Deleted).map(|past| past.note.id()).collect();
        for Past { note, .. } in past.iter().filter(|past| past.note.deletion.is_none()) {
            let current = snapshot.versions(note.id())?;
            if current.is_empty() && deleted.contains(&note.id()) {
                known.deleted.insert(note.text_key());
            } else if current.iter().any(|now| now.bytes() != note.bytes()) {
                known.corrected.insert(note.text_key());
            }
        }
        let marks = snapshot.notes(snapshot.index.deletion_marks())?;
        let standing = marks.iter().filter(|mark| snapshot.current_docs(mark.id()).is_empty());
        known.deleted.extend(standing.filter_map(|mark| mark.deletion?.text_key));
        Ok(known)
    }
}

/// The marks of all deletions, whether the records or only the history have them.
pub(super) fn deletion_marks(snapshot: &Snapshot) -> Result<Vec<Note>> {
    let mut marks = snapshot.notes(snapshot.index.deletion_marks())?;
    let named: HashSet<_> =
        marks.iter().flat_map(|mark| mark.replaces.iter().map(|&version| (mark.id(), version))).collect();
    let is_unmarked = |mark: &Note| mark.replaces.iter().any(|&version| !named.contains(&(mark.id(), version)));
    marks.extend(history::deletion_marks(snapshot, &snapshot.storage.history()?)?.into_iter().filter(is_unmarked));
    Ok(marks)
}

struct Merge<'a, 'c, 's> {
    change: &'c mut Change<'s>,
    recollection: Recollection,
    keeps_marks: bool,
    merged: Merged<'a>,
}

impl<'a> Merge<'a, '_, '_> {
    fn has_text(&self, note: &Note) -> bool {
        let index = &self.change.snapshot.index;
        let is_same = |&doc: &usize| !index.is_hidden(doc) && index.project(doc) == note.project.as_deref();
        index.with_digest(format::digest(note.bytes())).iter().any(is_same)
    }

    /// Whether to add a `note` whose id is new here.
    fn admits(&mut self, note: &Note) -> bool {
        if self.has_text(note) || self.recollection.corrected.contains(&note.text_key()) {
            return false;
        }
        let was_deleted = self.recollection.deleted.contains(&note.text_key());
        self.merged.stay_deleted += usize::from(was_deleted);
        !was_deleted
    }

    /// Merges the `incoming` records of one note with those that are here.
    fn note(&mut self, id: Id, incoming: &[&'a Note]) -> Result<()> {
        let here = self.change.snapshot.records(id)?;
        let remembered = self.recollection.marks.remove(&id).unwrap_or_default();
        let (was_current, is_new) = (versions::current(&here), here.is_empty() && remembered.is_empty());
        let standings = match incoming {
            [only] if is_new && only.deletion.is_none() => vec![Standing::Current],
            _ => versions::standings(here.iter().chain(&remembered).chain(incoming.iter().copied())),
        };
        let is_unnamed = |version: &u32| here.iter().chain(&remembered).all(|known| !known.replaces.contains(version));
        let (mut added, mut marks) = (Vec::new(), Vec::new());
        for (&record, standing) in incoming.iter().zip(&standings[here.len() + remembered.len()..]) {
            match standing {
                Standing::Deletion if record.replaces.iter().any(is_unnamed) => marks.push(record.clone()),
                // A first version that differs from ours was changed by hand, and is no news.
                Standing::Current if !was_current.is_empty() && record.replaces.is_empty() => {}
                Standing::Current if !is_new || self.admits(record) => added.push(record),
                Standing::Superseded if was_current.is_empty() && !is_new && record.deletion.is_none() => {
                    self.merged.stay_deleted += 1;
                }
                _ => {}
            }
        }
        let stands = |(_, standing): &(Note, &Standing)| **standing != Standing::Superseded;
        let kept: Vec<_> = here.into_iter().zip(&standings).filter(stands).map(|(record, _)| record).collect();
        let retired: Vec<_> = was_current.into_iter().filter(|note| !kept.contains(note)).collect();
        self.apply(id, Outcome { kept, retired, added, marks });
        Ok(())
    }

    fn apply(&mut self, id: Id, Outcome { kept, retired, added, marks }: Outcome<'a>) {
        let is_gone = added.is_empty() && kept.iter().all(|record| record.deletion.is_some());
        let mut new: Vec<_> = added.iter().copied().cloned().collect();
        if self.keeps_marks {
            new.extend(marks);
        } else {
            // The history remembers it, so that a third copy cannot bring the note back.
            self.change.record(Event::Deleted, marks);
        }
        if retired.is_empty() {
            self.change.commit.appended.extend(new);
        } else {
            self.merged.deleted += usize::from(is_gone);
            self.change.record(if is_gone { Event::Deleted } else { Event::Replaced }, retired);
            self.change.put(id, [kept, new].concat());
        }
        self.merged.added.extend(added);
    }
}

/// What a merge does to one note.
struct Outcome<'a> {
    /// Of the records that were here.
    kept: Vec<Note>,
    retired: Vec<Note>,
    /// Of the incoming ones.
    added: Vec<&'a Note>,
    marks: Vec<Note>,
}

pub(super) fn merge<'a>(change: &mut Change, records: &'a [Note]) -> Result<Merged<'a>> {
    let (mut order, mut by_id) = (Vec::new(), HashMap::<Id, Vec<&Note>>::default());
    for record in records {
        let id = record.id();
        let of_note = by_id.entry(id).or_default();
        order.extend(of_note.is_empty().then_some(id));
        of_note.push(record);
    }
    let (recollection, keeps_marks) = (Recollection::of(change.snapshot)?, change.snapshot.keeps_marks());
    let mut merge = Merge { change, recollection, keeps_marks, merged: Merged::default() };
    order.into_iter().try_for_each(|id| merge.note(id, &by_id[&id]))?;
    Ok(merge.merged)
}
