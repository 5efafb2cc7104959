//! Segments at their present places in the text. An edit cuts a segment into slices instead of rebuilding it.

use super::{Doc, Key, Label, NO_TIME, Row, postings::Postings, segment::Segment};
use crate::storage::Block;
use std::{ops::Range, sync::Arc};

/// A segment, or a run of its rows.
#[derive(Clone)]
pub struct Part {
    pub segment: Arc<Segment>,
    pub(super) rows: Range<usize>,
    pub(super) block: Block,
    /// The length of its records together, in words.
    pub(super) words: u64,
    /// These three are set by the index that holds it.
    pub(super) offset: u64,
    pub first: Doc,
    pub layer: usize,
}

impl Part {
    pub(super) fn build(text: &[u8], is_at_top: bool) -> Self {
        let segment = Arc::new(Segment::build(text, is_at_top));
        let rows = 0..segment.rows().len();
        Self::of(segment, rows, text)
    }

    /// `text` is that of the `rows`.
    pub(super) fn of(segment: Arc<Segment>, rows: Range<usize>, text: &[u8]) -> Self {
        let words = segment.lengths()[rows.clone()].iter().map(|&length| u64::from(length)).sum();
        Self { segment, rows, block: Block::of(text), words, offset: 0, first: 0, layer: 0 }
    }

    pub(super) fn is_slice(&self) -> bool {
        self.block.fingerprint != self.segment.summary.fingerprint
    }

    pub(super) fn span(&self) -> Range<u64> {
        self.offset..self.offset + self.block.length()
    }

    pub fn docs(&self) -> Range<Doc> {
        self.first..self.first + self.rows.len()
    }

    #[inline]
    pub fn rows(&self) -> &[Row] {
        &self.segment.rows()[self.rows.clone()]
    }

    pub(super) fn digests(&self) -> &[u64] {
        &self.segment.digests()[self.rows.clone()]
    }

    fn position(&self, row: &Row) -> u64 {
        let skipped = if self.rows.start == 0 { 0 } else { self.rows()[0].start };
        self.offset + u64::from(row.start - skipped)
    }

    /// Where its record number `at` begins in the text. Past the last, that is its own end.
    pub(super) fn start_of(&self, at: usize) -> u64 {
        self.rows().get(at).map_or(self.span().end, |row| self.position(row))
    }

    /// How many of its records begin before `position` in the text.
    pub(super) fn records_before(&self, position: u64) -> usize {
        self.rows().partition_point(|row| self.position(row) < position)
    }

    /// Whether a slice may begin with its record number `at`. One with a time parses the same whatever is above it.
    pub(super) fn may_cut_before(&self, at: usize) -> bool {
        self.rows()[at].time != NO_TIME
    }
}

pub struct Slice {
    pub rows: Range<usize>,
    first: Doc,
}

impl Slice {
    pub fn docs(&self) -> Range<Doc> {
        self.first..self.first + self.rows.len()
    }
}

/// A segment, with where its rows are now.
pub struct Layer {
    pub segment: Arc<Segment>,
    /// In the order of their rows.
    pub slices: Vec<Slice>,
}

impl Layer {
    /// The layers of `parts`, each of which learns which is its own.
    pub(super) fn group(parts: &mut [Part]) -> Vec<Self> {
        let mut layers: Vec<Self> = Vec::with_capacity(parts.len());
        for part in parts {
            let continues = |layer: &Self| {
                Arc::ptr_eq(&layer.segment, &part.segment)
                    && layer.slices.last().is_some_and(|last| last.rows.end <= part.rows.start)
            };
            part.layer =
                (part.rows.start > 0).then(|| layers.iter().rposition(continues)).flatten().unwrap_or_else(|| {
                    layers.push(Self { segment: part.segment.clone(), slices: Vec::new() });
                    layers.len() - 1
                });
            layers[part.layer].slices.push(Slice { rows: part.rows.clone(), first: part.first });
        }
        layers
    }

    pub(super) fn is_whole(&self) -> bool {
        self.slices[0].rows.len() == self.segment.rows().len()
    }

    /// Nothing if the row has been edited away.
    pub(super) fn doc(&self, row: usize) -> Option<Doc> {
        let slice = self.slices.get(self.slices.partition_point(|slice| slice.rows.end <= row))?;
        Some(slice.first + row.checked_sub(slice.rows.start)?)
    }

    /// The postings of `term`, for [`Postings::within`] to share out among the slices.
    pub fn postings(&self, term: Key) -> Postings<'_> {
        self.segment.dictionary().postings(term).unwrap_or_default()
    }

    pub fn docs_with<'a>(&'a self, term: Key) -> impl Iterator<Item = Doc> + use<'a> {
        self.postings(term).filter_map(|(row, _)| self.doc(row))
    }

    pub fn frequency(&self, term: Key) -> Option<usize> {
        let mut postings = self.segment.dictionary().postings(term)?;
        if self.is_whole() {
            return Some(postings.len());
        }
        let mut count = 0;
        self.slices.iter().for_each(|slice| postings.within(slice.rows.clone(), |_, _| count += 1));
        Some(count)
    }

    pub(super) fn labels_in_use(&self) -> impl Iterator<Item = &Label> {
        let labels = &self.segment.labels;
        let mut is_used = vec![self.is_whole(); labels.len()];
        let mut unseen = if self.is_whole() { 0 } else { labels.len() };
        for row in self.slices.iter().flat_map(|slice| &self.segment.rows()[slice.rows.clone()]) {
            if unseen == 0 {
                break;
            }
            unseen -= usize::from(!std::mem::replace(&mut is_used[row.label as usize], true));
        }
        labels.iter().zip(is_used).filter_map(|(label, is_used)| is_used.then_some(label))
    }
}
