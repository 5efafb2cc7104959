//! Finding the notes that resemble a text, cheaply enough for every save.

use super::{
    Doc, Selection,
    index::Key,
    tokens::{self, Kind},
};
use crate::format::{self, Note};
use foldhash::HashMap;
use memchr::memmem;
use std::{collections::BTreeSet, ops::Bound};

/// The share of terms that two notes must have in common.
const ALIKE: f32 = 0.55;
/// The rarest terms are followed until this many notes have been seen.
const POSTINGS_BUDGET: usize = 800;
const MOST_CANDIDATES: usize = 6;

/// The terms of a text, to compare with others.
pub struct TermSet(BTreeSet<String>);

fn telling_tokens(text: &str, mut emit: impl FnMut(&str)) {
    tokens::tokenize(text, |token, kind| {
        if kind != Kind::Piece && !tokens::is_common(token) {
            emit(token);
        }
    });
}

impl TermSet {
    pub fn of(text: &str) -> Self {
        let mut terms = BTreeSet::new();
        telling_tokens(text, |token| terms.extend([tokens::stem(token).into_owned()]));
        Self(terms)
    }

    /// Rules most texts out by how their stems begin, which is quicker to find.
    fn may_resemble(&self, text: &str) -> bool {
        let mut shared = 0;
        telling_tokens(text, |token| {
            let head = &*tokens::stem_head(token);
            let next = self.0.range::<str, _>((Bound::Included(head), Bound::Unbounded)).next();
            shared += usize::from(next.is_some_and(|term| term.starts_with(head)));
        });
        2.0 * shared as f32 >= ALIKE * (self.0.len() + shared) as f32
    }

    /// Those of `notes` that resemble the text, the closest first.
    pub fn closest(&self, notes: Vec<Note>, most: usize) -> Vec<Note> {
        let dice = |note: &Note| {
            let other = Self::of(&note.content).0;
            2.0 * self.0.intersection(&other).count() as f32 / (self.0.len() + other.len()).max(1) as f32
        };
        let candidates = notes.into_iter().filter(|note| self.may_resemble(&note.content));
        let mut scored: Vec<_> = candidates.map(|note| (dice(&note), note)).filter(|found| found.0 >= ALIKE).collect();
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
        scored.into_iter().take(most).map(|(_, note)| note).collect()
    }
}

/// The few notes that share the most of the text's rarest terms.
pub fn similar_candidates(text: &TermSet, selection: &Selection) -> Vec<Doc> {
    let index = selection.index;
    // One segment tells rare terms from common ones well enough, at a fraction of the look-ups.
    let Some(sample) = index.layers.iter().max_by_key(|layer| layer.segment.rows().len()) else { return Vec::new() };
    let mut terms: Vec<_> = text
        .0
        .iter()
        .map(|term| (sample.segment.dictionary().postings(Key::new(term)).map_or(0, |p| p.len()), term))
        .collect();
    terms.sort_unstable();
    // A note that shares over half of the terms has one of the rarer half.
    terms.truncate((terms.len() / 2 + 2).min(24));
    let mut shared = HashMap::<Doc, usize>::with_capacity_and_hasher(POSTINGS_BUDGET, Default::default());
    let (mut budget, mut followed) = (POSTINGS_BUDGET, 0);
    for (_, term) in terms {
        // The newest first, in case the budget runs out.
        let key = Key::new(term);
        for doc in index.layers.iter().rev().flat_map(|layer| layer.docs_with(key)).take(budget) {
            *shared.entry(doc).or_default() += 1;
            budget -= 1;
        }
        followed += 1;
        if budget == 0 {
            break;
        }
    }
    let least = if followed > 4 { (followed / 3).max(2) } else { 1 };
    let mut ranked: Vec<_> =
        shared.into_iter().filter(|found| found.1 >= least).map(|(doc, count)| (count, doc)).collect();
    ranked.sort_unstable_by(|a, b| b.cmp(a));
    ranked.into_iter().map(|(_, doc)| doc).filter(|&doc| selection.admits(doc)).take(MOST_CANDIDATES).collect()
}

/// With no index: the notes in `file` that equal `content`, and some that share a third of it.
pub fn scan_for_similar(file: &[u8], content: &str) -> Vec<Note> {
    // Line ends and backslashes are the only bytes that the file may spell differently.
    let plain = content.split(['\n', '\r', '\\']).max_by_key(|piece| piece.len()).unwrap_or_default().as_bytes();
    let thirds = plain.chunks(plain.len().div_ceil(3).max(4)).map(|third| (third, 50));
    let mut starts = BTreeSet::new();
    for (needle, most) in thirds.chain([(plain, usize::MAX)]) {
        let mut note_start = (0, 0);
        for at in memmem::find_iter(file, needle).take(most) {
            // Back to a stamped line, or to where the last hit led.
            let mut lines = memchr::memrchr_iter(b'\n', &file[note_start.1..at]).map(|end| note_start.1 + end + 1);
            note_start = (lines.find(|&start| format::starts_stamped(&file[start..])).unwrap_or(note_start.0), at);
            starts.insert(note_start.0);
        }
    }
    let around = |start: usize| {
        let entries = format::entries(&file[start..], start == 0).enumerate();
        entries.take_while(|(position, entry)| *position == 0 || !entry.stamped).map(|(_, entry)| entry.note)
    };
    starts.into_iter().flat_map(around).collect()
}
