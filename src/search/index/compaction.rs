//! Keeping the parts few, since every term is looked up in each.

use super::{
    Effort, Index, Part,
    update::{build, largest_segment},
};
use crate::{
    error::{Error, Result},
    storage::{Fingerprint, Revision},
};
use std::ops::Range;

/// Edits may cut one segment's worth of text into this many parts, and add this many to a whole index.
const MOST_PARTS_IN_A_SEGMENT: usize = 64;
const MOST_EXTRA_PARTS: usize = 160;

/// Parts that take the place of others with the same text.
pub struct Compacted {
    old: Vec<Fingerprint>,
    new: Vec<Part>,
}

impl Compacted {
    pub fn length(&self) -> u64 {
        self.old.iter().map(|old| old.length).sum()
    }
}

/// The last of `lengths` that should become one: as in a counter, eight of a size carry into the next size.
fn carry(lengths: &[u64], most: u64) -> Option<usize> {
    // The top size begins at three quarters of a megabyte, so that a carry can reach it.
    let size_class = |length: u64| (length / 24).max(1).ilog(8);
    let (mut largest, mut total, mut count) = (0, 0, None);
    for (taken, &length) in (1..).zip(lengths.iter().rev()) {
        (largest, total) = (largest.max(length), total + length);
        if total > most {
            break;
        }
        if taken >= 4 && size_class(total) > size_class(largest) && total >= 2 * largest {
            count = Some(taken);
        }
    }
    count
}

/// The longest run of `lengths` that add up to no more than `most`.
fn densest(lengths: &[u64], most: u64) -> Range<usize> {
    let (mut best, mut start, mut total) = (0..0, 0, 0);
    for (end, length) in (1..).zip(lengths) {
        total += length;
        while total > most {
            total -= lengths[start];
            start += 1;
        }
        if end - start > best.len() {
            best = start..end;
        }
    }
    best
}

impl Index {
    /// The parts that should be rebuilt together.
    fn fragments(&self, effort: Effort) -> Option<Range<usize>> {
        let lengths: Vec<_> = self.parts.iter().map(|part| part.block.length()).collect();
        let largest = largest_segment(self.fingerprint.length);
        let appended = self.parts.iter().rposition(Part::is_slice).map_or(0, |last| last + 1);
        if let Some(count) = carry(&lengths[appended..], effort.bytes().min(largest)) {
            return Some(lengths.len() - count..lengths.len());
        }
        let run = densest(&lengths, effort.bytes().min(largest + largest / 4));
        let extra = lengths.len().saturating_sub((2 * self.fingerprint.length / largest) as usize);
        let is_worthwhile = effort == Effort::Full && extra > MOST_EXTRA_PARTS && run.len() > 2;
        (run.len() > MOST_PARTS_IN_A_SEGMENT || is_worthwhile).then_some(run)
    }

    /// Whether a full effort would make searches quicker than a brief one can.
    pub fn needs_compacting(&self) -> bool {
        self.fragments(Effort::Full) != self.fragments(Effort::Brief)
    }

    /// Rebuilds the worst fragments, if there are any.
    pub fn compact(&self, revision: &dyn Revision, effort: Effort) -> Result<Option<Compacted>> {
        self.fragments(effort).map(|run| self.rebuild(run, revision)).transpose()
    }

    /// Rebuilds a segment that edits have sliced, with what they put between its slices.
    pub fn mend(&self, revision: &dyn Revision) -> Result<Option<Compacted>> {
        let Some(first) = self.parts.iter().position(Part::is_slice) else { return Ok(None) };
        let last = self.parts.iter().rposition(|part| part.layer == self.parts[first].layer).unwrap_or(first);
        self.rebuild(first..last + 1, revision).map(Some)
    }

    fn rebuild(&self, run: Range<usize>, revision: &dyn Revision) -> Result<Compacted> {
        let old = &self.parts[run];
        let new = build(revision, old[0].offset..old[old.len() - 1].span().end)?;
        let whole =
            |parts: &[Part]| parts.iter().fold(Fingerprint::default(), |all, part| all.then(part.block.fingerprint));
        if whole(&new) != whole(old) {
            return Err(Error::raced(revision.location()));
        }
        Ok(Compacted { old: old.iter().map(|part| part.block.fingerprint).collect(), new })
    }

    /// The same index in fewer parts. Nothing if those that were compacted have changed since.
    pub fn with(&self, Compacted { old, new }: &Compacted) -> Option<Self> {
        let is_old = |run: &[Part]| run.iter().map(|part| &part.block.fingerprint).eq(old);
        let start = self.parts.windows(old.len()).position(is_old)?;
        let parts = [&self.parts[..start], new, &self.parts[start + old.len()..]].concat();
        Some(Self::of(parts, self.standings.clone()))
    }
}

#[cfg(test)]
mod tests {
    use super::{carry, densest};

    #[test]
    fn small_parts_carry_once_they_reach_the_next_size() {
        assert_eq!(carry(&[100_000, 200, 200, 200, 200, 200, 200, 200], u64::MAX), None);
        assert_eq!(carry(&[100_000, 200, 200, 200, 200, 200, 200, 200, 200], u64::MAX), Some(8));
    }

    #[test]
    fn a_carry_stays_within_its_effort() {
        assert_eq!(carry(&[200; 8], 1000), None);
    }

    #[test]
    fn the_densest_run_has_the_most_parts_for_its_size() {
        assert_eq!(densest(&[90, 5, 90, 1, 1, 1, 50, 200], 100), 1..6);
    }
}
