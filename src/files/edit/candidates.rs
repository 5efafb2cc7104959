//! Where each edit's old text may stand. One pass finds them all, and after that only what changed is searched.

use super::draft::Change;
use aho_corasick::AhoCorasick;
use std::ops::Range;

/// With fewer edits, searching the text for each is quicker.
const FEWEST_EDITS: usize = 8;
/// An old text is found by this much of its beginning.
const LONGEST_ANCHOR: usize = 512;
/// An old text with more places than this is searched for when its turn comes.
const MOST_PLACES: usize = 64;
/// Old texts that match nearly everywhere would make the one pass slower than many.
const MOST_MATCHES: usize = 8 << 20;

#[derive(Default)]
pub struct Candidates {
    anchors: Option<AhoCorasick>,
    /// By edit, in any order. Some may no longer hold. Nothing where they are not known.
    places: Vec<Option<Vec<usize>>>,
    matches: usize,
}

impl Candidates {
    pub fn new(text: &[u8], old_texts: Vec<&[u8]>) -> Self {
        if old_texts.len() < FEWEST_EDITS || old_texts.iter().any(|old| old.is_empty()) {
            return Self::default();
        }
        let anchors = AhoCorasick::new(old_texts.iter().map(|old| &old[..old.len().min(LONGEST_ANCHOR)])).ok();
        let mut candidates = Self { anchors, places: vec![Some(Vec::new()); old_texts.len()], matches: 0 };
        candidates.search(text, 0..text.len());
        candidates
    }

    fn search(&mut self, text: &[u8], range: Range<usize>) {
        let Some(anchors) = &self.anchors else { return };
        for found in anchors.find_overlapping_iter(&text[range.clone()]) {
            let (places, start) = (&mut self.places[found.pattern()], range.start + found.start());
            places.take_if(|places| places.len() >= MOST_PLACES);
            places.iter_mut().filter(|places| !places.contains(&start)).for_each(|places| places.push(start));
            self.matches += 1;
            if self.matches > MOST_MATCHES {
                self.anchors = None;
                return;
            }
        }
    }

    /// Every place of `old`, overlapping ones too, in order. Nothing if they are not known.
    pub fn find(&self, edit: usize, text: &[u8], old: &[u8]) -> Option<Vec<usize>> {
        let mut places = self.anchors.as_ref().and_then(|_| self.places[edit].clone())?;
        places.retain(|&start| text.get(start..).is_some_and(|rest| rest.starts_with(old)));
        places.sort_unstable();
        places.dedup();
        Some(places)
    }

    /// Takes in `change`, which has made `text`. The edits before `next` are done.
    pub fn follow(&mut self, change: &Change, text: &[u8], next: usize) {
        let Some(reach) = self.anchors.as_ref().map(AhoCorasick::max_pattern_len) else { return };
        let moved = |place: usize, changes_before: usize| {
            place.saturating_add_signed(change.growth() * changes_before as isize)
        };
        self.places[..next].fill(None);
        for place in self.places.iter_mut().flatten().flatten() {
            *place = moved(*place, change.starts.partition_point(|&start| start + change.removed <= *place));
        }
        let around = |(index, &start): (usize, &usize)| {
            let start = moved(start, index);
            start.saturating_sub(reach)..text.len().min(start + change.inserted + reach)
        };
        let mut ranges = change.starts.iter().enumerate().map(around).peekable();
        while let Some(mut range) = ranges.next() {
            while let Some(next) = ranges.next_if(|next| next.start <= range.end) {
                range.end = next.end;
            }
            self.search(text, range);
        }
    }
}
