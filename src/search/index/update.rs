//! From an index and the edits to its text, the next index.

use super::{Doc, Index, Part};
use crate::{
    error::{Error, Result},
    format,
    storage::{Edit, Revision},
};
use rayon::prelude::*;
use std::ops::Range;

/// Segments of less text are quicker to build than to slice or to store.
pub(super) const SMALL: u64 = 16 << 10;
/// With more edits than this at once, the segments that they touch are rebuilt instead of sliced.
const MOST_EDITS_SLICED: usize = 64;

/// About the most text in one segment. Large texts get larger ones, since a process has to open each.
pub(super) fn largest_segment(text_length: u64) -> u64 {
    (text_length / 32).clamp(1 << 20, 4 << 20)
}

/// How much indexing a caller can wait for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// About a millisecond or two.
    Brief,
    Full,
}

impl Effort {
    pub fn bytes(self) -> u64 {
        match self {
            Self::Brief => 96 << 10,
            Self::Full => u64::MAX,
        }
    }
}

/// The least bytes that `edits` make us index.
pub fn work(edits: &[Edit]) -> u64 {
    edits.iter().map(|edit| edit.length).sum()
}

/// A stretch of the old text that no edit touched.
struct Unchanged {
    old: Range<u64>,
    /// Where it begins in the new text.
    start: u64,
}

impl Unchanged {
    fn between(edits: &[Edit], old_length: u64) -> Vec<Self> {
        let (mut stretches, mut old_start, mut start) = (Vec::new(), 0, 0);
        for edit in edits.iter().chain([&Edit { old: old_length..old_length, length: 0 }]) {
            if old_start < edit.old.start {
                stretches.push(Self { old: old_start..edit.old.start, start });
            }
            (old_start, start) = (edit.old.end, start + edit.old.start - old_start + edit.length);
        }
        stretches
    }

    fn moved(&self, old: u64) -> u64 {
        self.start + old - self.old.start
    }
}

/// A part of the old index, or some of its records, at a new place.
struct Kept<'a> {
    part: &'a Part,
    records: Range<usize>,
    span: Range<u64>,
}

impl Kept<'_> {
    fn into_part(self, revision: &dyn Revision) -> Result<Part> {
        if self.span.end - self.span.start == self.part.block.length() {
            return Ok(self.part.clone());
        }
        let first = self.part.rows.start;
        let rows = first + self.records.start..first + self.records.end;
        Ok(Part::of(self.part.segment.clone(), rows, &revision.read(self.span)?))
    }
}

/// Whether the records above the end of `stretch` parse as they did, whatever now follows them.
fn ends_cleanly(stretch: &Unchanged, part: &Part, revision: &dyn Revision) -> Result<bool> {
    let end = stretch.moved(stretch.old.end);
    let ends_line = stretch.old.end < part.span().end || part.block.ends_line();
    Ok(end == revision.length() || ends_line && revision.starts_stamped(end)?)
}

/// What can stay of `part`, which overlaps `stretch`.
fn keep<'a>(part: &'a Part, stretch: &Unchanged, may_slice: bool, revision: &dyn Revision) -> Result<Option<Kept<'a>>> {
    let (span, count) = (part.span(), part.rows.len());
    let is_start_kept = span.start >= stretch.old.start;
    let is_clean = span.end < stretch.old.end || ends_cleanly(stretch, part, revision)?;
    if is_start_kept && span.end <= stretch.old.end && is_clean {
        return Ok(Some(Kept { part, records: 0..count, span: stretch.moved(span.start)..stretch.moved(span.end) }));
    }
    if !may_slice || !part.segment.summary.is_worth_slicing() {
        return Ok(None);
    }
    let first = match is_start_kept {
        true => Some(0),
        false => (part.records_before(stretch.old.start)..count).find(|&at| part.may_cut_before(at)),
    };
    let begun = part.records_before(stretch.old.end);
    let end = match is_clean && part.start_of(begun) <= stretch.old.end {
        true => Some(begun),
        false => (0..begun).rfind(|&at| part.may_cut_before(at)),
    };
    Ok(first.zip(end).filter(|(first, end)| first < end).map(|(first, end)| {
        let start = if first == 0 { span.start } else { part.start_of(first) };
        Kept { part, records: first..end, span: stretch.moved(start)..stretch.moved(part.start_of(end)) }
    }))
}

/// Cuts `text` into equal shares of whole records, so that a segment that grew a little leaves no crumb.
fn shares(text: &[u8], largest: u64) -> Vec<Range<usize>> {
    let (mut shares, mut start) = (Vec::new(), 0);
    while start < text.len() {
        let rest = text.len() - start;
        let from = start + rest / rest.div_ceil(largest as usize);
        let mut line_starts = memchr::memchr_iter(b'\n', &text[from..]).map(|at| from + at + 1);
        let cut = line_starts.find(|&at| format::is_boundary(text, at)).unwrap_or(text.len());
        shares.push(start..cut);
        start = cut;
    }
    shares
}

/// Indexes a stretch of whole records.
pub(super) fn build(revision: &dyn Revision, span: Range<u64>) -> Result<Vec<Part>> {
    let text = revision.read(span.clone())?;
    let build = |share: Range<usize>| Part::build(&text[share.clone()], span.start == 0 && share.start == 0);
    let shares = shares(&text, largest_segment(revision.length()));
    // One segment is not worth starting threads for.
    Ok(if shares.len() > 1 {
        shares.into_par_iter().map(build).collect()
    } else {
        shares.into_iter().map(build).collect()
    })
}

impl Index {
    fn kept(&self, edits: &[Edit], revision: &dyn Revision) -> Result<Vec<Kept<'_>>> {
        let mut kept = Vec::with_capacity(self.parts.len() + 1);
        for stretch in Unchanged::between(edits, self.fingerprint.length) {
            let first = self.parts.partition_point(|part| part.span().end <= stretch.old.start);
            for part in self.parts[first..].iter().take_while(|part| part.offset < stretch.old.end) {
                kept.extend(keep(part, &stretch, edits.len() <= MOST_EDITS_SLICED, revision)?);
            }
        }
        Ok(kept)
    }

    /// The index of `revision`, which `edits` made of this one's text. Nothing if that takes more than `effort`.
    pub fn after(&self, edits: &[Edit], revision: &dyn Revision, effort: Effort) -> Result<Option<Self>> {
        let kept = self.kept(edits, revision)?;
        let kept_length: u64 = kept.iter().map(|kept| kept.span.end - kept.span.start).sum();
        if revision.length().saturating_sub(kept_length) > effort.bytes() {
            return Ok(None);
        }
        let (mut parts, mut built, mut position) = (Vec::with_capacity(kept.len() + 2), Vec::new(), 0);
        for next in kept.into_iter().map(Some).chain([None]) {
            let gap = position..next.as_ref().map_or(revision.length(), |next| next.span.start);
            for part in if gap.is_empty() { Vec::new() } else { build(revision, gap)? } {
                built.push(parts.len());
                parts.push(part);
            }
            if let Some(next) = next {
                position = next.span.end;
                parts.push(next.into_part(revision)?);
            }
        }
        let mut index = Self::of(parts, self.standings.clone());
        if index.fingerprint != revision.fingerprint()? {
            return Err(Error::raced(revision.location()));
        }
        let new: Vec<Range<Doc>> = built.into_iter().map(|at| index.parts[at].docs()).collect();
        let has_only_grown = kept_length == self.fingerprint.length && new.iter().all(|docs| docs.start >= self.size());
        index.settle(revision, if has_only_grown && !self.standings.is_unsettled { self.size() } else { 0 }, &new)?;
        Ok(Some(index))
    }
}

#[cfg(test)]
impl Index {
    pub fn of_text(text: &crate::storage::Text) -> Self {
        Self::default().after(&[Edit { old: 0..0, length: text.length() }], text, Effort::Full).unwrap().unwrap()
    }
}

#[cfg(test)]
mod tests;
