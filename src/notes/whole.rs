//! Editing the whole file by hand, with the same care as any other change.

use super::{
    Store, change,
    history::{self, Event},
    valid,
};
use crate::{
    error::{Error, Result, retry_races},
    format::{self, Entry, Note, Stamp},
    search::Source,
    text,
};
use jiff::Timestamp;
use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet, HashMap, HashSet},
};

/// Beyond this many comparisons, lines that share a time are compared only in order.
const MOST_COMPARISONS: usize = 100_000;

/// How alike two texts are, if one can well be an edit of the other.
pub(super) fn closeness(a: &Note, b: &Note) -> Option<f64> {
    Some(strsim::jaro(&text::clip(&a.content, 200), &text::clip(&b.content, 200))).filter(|&score| score > 0.7)
}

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
fn forebears(new: &[Entry], gone: &mut Vec<Note>) -> Vec<Vec<Note>> {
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

impl Store {
    /// The file as UTF-8, even if it is in the middle of a merge.
    pub fn text(&self) -> Result<Vec<u8>> {
        retry_races(|| Ok(Source::open(&self.path)?.read_all()?.into_owned()))
    }

    /// Puts `edited` in the place of `original`. Notes saved meanwhile stay, and those that go reach the history.
    pub fn replace_text(&self, original: &[u8], edited: &[u8], allow_secret: bool) -> Result<()> {
        // Invalid bytes that were in the file may stay; an editor's BOM says that it has converted them.
        let edited: Cow<[u8]> = if encoding_rs::Encoding::for_bom(edited).is_some() {
            text::decode(edited)?.into_owned().into_bytes().into()
        } else {
            edited.into()
        };
        if edited == original {
            return Ok(());
        }
        Source::open(&self.path)?.check_merged(&edited)?;
        let old: Vec<_> =
            format::entries(&format::without_conflict_markers(original), true).map(|entry| entry.note).collect();
        let mut new: Vec<_> = format::entries(&edited, true).collect();
        let old_lines: HashSet<_> = old.iter().map(Note::line).collect();
        let new_lines: HashSet<_> = new.iter().map(|entry| entry.note.line()).collect();
        let mut deleted: Vec<_> = old.into_iter().filter(|note| !new_lines.contains(&note.line())).collect();
        new.retain(|entry| !entry.note.content.is_empty() && !old_lines.contains(&entry.note.line()));
        new.iter().try_for_each(|entry| valid::check_content(&entry.note.content, allow_secret))?;

        // A changed line is an update like any other, so that it keeps its id and its history.
        let (mut replaced, mut text, mut position) = (Vec::new(), Vec::new(), 0);
        for (earlier, Entry { mut note, span, .. }) in forebears(&new, &mut deleted).into_iter().zip(new) {
            let Some(first) = earlier.first() else { continue };
            note = crate::versions::successor(note, first.id(), &earlier);
            note.updated = Some(Stamp::now());
            text.extend(
                [&edited[position..span.start], &note.line(), text::line_end(&edited[span.clone()]).as_bytes()]
                    .concat(),
            );
            position = span.end;
            replaced.extend(earlier);
        }
        let edited = [&text, &edited[position..]].concat();

        let (_lock, real) = self.lock()?;
        retry_races(|| {
            let source = Source::open(&self.path)?;
            let now = source.read_all()?;
            let Some(appended) = now.strip_prefix(original) else {
                return Err(Error::new(
                    "somebody else changed the notes meanwhile",
                    "Nothing was changed. Edit again.",
                ));
            };
            let joint: &[u8] = if edited.is_empty() || edited.ends_with(b"\n") { b"" } else { b"\n" };
            let replace = || change::replace_file(&source, &real, &[&edited, joint, appended]);
            history::record(&real, &deleted, Event::Deleted, || {
                history::record(&real, &replaced, Event::Replaced, replace)
            })
        })
    }
}
