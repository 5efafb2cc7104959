//! Editing the whole file by hand, with the same care as any other change.

use super::{Store, change::knowing_its_text, resemblance::closeness, snapshot, valid};
use crate::{
    cancel::Cancel,
    error::{Error, Result, retry_races},
    format::{self, Entry, Event, Id, Note, Past, Stamp},
    storage::{Commit, Replacement, Splice},
    text, versions,
};
use jiff::Timestamp;
use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet, HashMap, HashSet},
};

/// Beyond this many comparisons, lines that share a time are compared only in order.
const MOST_COMPARISONS: usize = 100_000;

/// For each of the `old` notes of one time, the `new` one that it became. An import gives many notes one time.
fn pair(old: &[Note], new: &[&Note]) -> Vec<Option<usize>> {
    let score = |(from, to): (usize, usize)| Some((closeness(&old[from], new[to])?, from, to));
    let mut scored: Vec<_> = match old.len().saturating_mul(new.len()) <= MOST_COMPARISONS {
        true => (0..old.len()).flat_map(|from| (0..new.len()).map(move |to| (from, to))).filter_map(score).collect(),
        false => (0..old.len()).zip(0..new.len()).filter(|_| old.len() == new.len()).filter_map(score).collect(),
    };
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    let (mut pairs, mut free) = (vec![None; old.len()], BTreeSet::from_iter(0..new.len()));
    for (_, from, to) in scored {
        if pairs[from].is_none() && free.remove(&to) {
            pairs[from] = Some(to);
        }
    }
    // The one line left over is the one note left over, however much it has changed.
    if let ([last], 1) = (&mut pairs.iter_mut().filter(|pair| pair.is_none()).collect::<Vec<_>>()[..], free.len()) {
        **last = free.pop_first();
    }
    pairs
}

/// For each of the `new` lines, takes from `gone` the versions that it was made from: by its id, else by its time.
fn predecessors(new: &[Entry], gone: &mut Vec<Note>) -> Vec<Vec<Note>> {
    let by_id: HashMap<_, _> = new.iter().enumerate().map(|(at, entry)| (entry.note.id(), at)).collect();
    let mut found = vec![Vec::new(); new.len()];
    let mut by_time = BTreeMap::<Timestamp, (Vec<Note>, Vec<usize>)>::new();
    for note in std::mem::take(gone) {
        match (by_id.get(&note.id()), &note.stamp) {
            (Some(&at), _) => found[at].push(note),
            (None, Some(stamp)) => by_time.entry(stamp.time).or_default().0.push(note),
            (None, None) => gone.push(note),
        }
    }
    for (at, Entry { note, .. }) in new.iter().enumerate().filter(|(at, _)| found[*at].is_empty()) {
        if let Some(stamp) = note.stamp.as_ref().filter(|_| note.kept_id.is_none()) {
            by_time.entry(stamp.time).or_default().1.push(at);
        }
    }
    for (old, lines) in by_time.into_values() {
        let pairs = pair(&old, &lines.iter().map(|&at| &new[at].note).collect::<Vec<_>>());
        for (note, line) in old.into_iter().zip(pairs) {
            line.map_or(&mut *gone, |line| &mut found[lines[line]]).push(note);
        }
    }
    found
}

/// An edited file, in which each changed line has become an update that keeps its id.
struct Edited {
    text: Vec<u8>,
    replaced: Vec<Note>,
    deleted: Vec<Note>,
}

impl Edited {
    fn compare(original: &[u8], edited: &[u8], allow_secret: bool, now: &Stamp) -> Result<Self> {
        let old: Vec<_> =
            format::entries(&format::without_conflict_markers(original), true).map(|entry| entry.note).collect();
        let mut new: Vec<_> = format::entries(edited, true).collect();
        let old_lines: HashSet<_> = old.iter().map(Note::line).collect();
        let new_lines: HashSet<_> = new.iter().map(|entry| entry.note.line()).collect();
        let is_gone = |note: &Note| note.deletion.is_none() && !new_lines.contains(&note.line());
        let mut deleted: Vec<_> = old.into_iter().filter(is_gone).collect();
        let marks: Vec<_> =
            new.iter().map(|entry| &entry.note).filter(|note| note.deletion.is_some()).cloned().collect();
        new.retain(|entry| !entry.note.content.is_empty() && !old_lines.contains(&entry.note.line()));
        new.iter().try_for_each(|entry| valid::check_content(&entry.note.content, allow_secret))?;

        let (mut replaced, mut text, mut position) = (Vec::new(), Vec::new(), 0);
        for (earlier, Entry { note, span, .. }) in predecessors(&new, &mut deleted).into_iter().zip(new) {
            // A line with no time can be typed again just as it was deleted, and must then follow the mark.
            let marks = marks.iter().filter(|mark| mark.id() == note.id());
            let predecessors: Vec<_> = earlier.iter().chain(marks).cloned().collect();
            let Some(first) = predecessors.first().filter(|_| note.deletion.is_none()) else { continue };
            let note = versions::successor(Note { updated: Some(now.clone()), ..note }, first.id(), &predecessors);
            let line_end = text::line_end(&edited[span.clone()]).as_bytes();
            text.extend([&edited[position..span.start], &note.line(), line_end].concat());
            position = span.end;
            replaced.extend(earlier);
        }
        text.extend(&edited[position..]);
        Ok(Self { text, replaced, deleted })
    }

    fn deletion_marks(&self, now: &Stamp) -> Vec<Note> {
        let mut by_id = BTreeMap::<Id, Vec<Note>>::new();
        self.deleted.iter().for_each(|note| by_id.entry(note.id()).or_default().push(note.clone()));
        let mark = |(id, lines): (Id, Vec<Note>)| {
            knowing_its_text(versions::deletion_mark(id, &lines, Some(now.clone()), None), &lines)
        };
        by_id.into_iter().map(mark).collect()
    }

    fn history(&self, now: &Stamp) -> Vec<Past> {
        let past = |event, note: &Note| Past { event, at: Some(now.clone()), by: None, note: note.clone() };
        let deleted = self.deleted.iter().map(|note| past(Event::Deleted, note));
        deleted.chain(self.replaced.iter().map(|note| past(Event::Replaced, note))).collect()
    }
}

pub(super) fn replace_text(
    store: &Store,
    cancel: &Cancel,
    original: &[u8],
    edited: &[u8],
    allow_secret: bool,
) -> Result<()> {
    // Invalid bytes that were in the file may stay; an editor's BOM says that it has converted them.
    let edited: Cow<[u8]> = match encoding_rs::Encoding::for_bom(edited) {
        Some(_) => text::decode(edited)?.into_owned().into_bytes().into(),
        None => edited.into(),
    };
    if edited == original {
        return Ok(());
    }
    snapshot::check_merged(&edited, &store.path)?;
    let now = Stamp::now();
    let edited = Edited::compare(original, &edited, allow_secret, &now)?;
    let has_marks = || format::entries(original, true).any(|entry| entry.note.deletion.is_some());
    let marks = if store.storage.may_be_merged() || has_marks() { edited.deletion_marks(&now) } else { Vec::new() };
    retry_races(|| {
        let transaction = store.storage.begin(cancel)?;
        let present = transaction.base().read_all()?;
        let Some(saved_meanwhile) = present.strip_prefix(original) else {
            return Err(Error::new("somebody else changed the notes meanwhile", "Nothing was changed. Edit again."));
        };
        let joint: &[u8] = if edited.text.is_empty() || edited.text.ends_with(b"\n") { b"" } else { b"\n" };
        let replacement = Replacement::Text([&edited.text, joint, saved_meanwhile].concat());
        let splices = vec![Splice { span: 0..present.len() as u64, replacement }];
        transaction.commit(&Commit { history: edited.history(&now), splices, appended: marks.clone() })
    })
}
