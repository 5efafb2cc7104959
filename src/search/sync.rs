//! Keeping a catalog true to the notes file, whoever changes it and however.

use super::{Cache, Catalog, Source, segment::Segment};
use crate::{disk::Signature, error::Result, format};
use memchr::memmem;
use rayon::prelude::*;
use std::{ops::Range, sync::Arc};

/// The most text in one segment, and so about the most that an edit makes us index again.
const LARGEST: u64 = 1 << 20;
/// Segments of less text are quicker to build than to store.
const WORTH_STORING: u64 = 16 << 10;
/// Smaller files are checked byte for byte on every call.
const ALWAYS_CHECKED: u64 = 128 << 10;

/// How much indexing a caller can wait for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// About a millisecond or two.
    Brief,
    Full,
}

impl Effort {
    fn bytes(self) -> u64 {
        match self {
            Self::Brief => 96 << 10,
            Self::Full => u64::MAX,
        }
    }
}

enum Step {
    Keep(Arc<Segment>),
    Build(Range<usize>),
}

/// Whether the notes on each side of `at` parse the same without the other side.
fn is_boundary(bytes: &[u8], at: usize) -> bool {
    at == 0 || at == bytes.len() || bytes[at - 1] == b'\n' && format::starts_stamped(&bytes[at..])
}

fn checksum<'a>(segments: impl Iterator<Item = &'a Arc<Segment>>, then: &[u8]) -> u32 {
    let mut whole = crc32fast::Hasher::new();
    for segment in segments {
        whole.combine(&crc32fast::Hasher::new_with_initial_len(segment.summary.checksum, segment.summary.length));
    }
    whole.update(then);
    whole.finalize()
}

/// Covers `bytes` with the `known` segments that still occur in them, and with new ones between.
fn plan(bytes: &[u8], known: &[Arc<Segment>]) -> Vec<Step> {
    let mut steps = Vec::new();
    let mut position = 0;
    for segment in known {
        let Some(start) = memmem::find(&bytes[position..], segment.head()).map(|at| at + position) else { continue };
        let end = start + segment.summary.length as usize;
        if bytes.get(start..end).is_some_and(|text| crc32fast::hash(text) == segment.summary.checksum)
            && is_boundary(bytes, start)
            && is_boundary(bytes, end)
        {
            plan_gap(bytes, position..start, &mut steps);
            steps.push(Step::Keep(segment.clone()));
            position = end;
        }
    }
    plan_gap(bytes, position..bytes.len(), &mut steps);
    steps
}

fn plan_gap(bytes: &[u8], Range { mut start, end }: Range<usize>, steps: &mut Vec<Step>) {
    while start < end {
        // Equal shares, so that a segment that grew a little leaves no crumb.
        let from = start + (end - start) / (end - start).div_ceil(LARGEST as usize);
        let mut line_starts = memchr::memchr_iter(b'\n', &bytes[from..end]).map(|at| from + at + 1);
        let cut = line_starts.find(|&at| is_boundary(bytes, at)).unwrap_or(end);
        steps.push(Step::Build(start..cut));
        start = cut;
    }
}

impl Catalog {
    fn segments(&self) -> Vec<Arc<Segment>> {
        self.parts.iter().map(|part| part.segment.clone()).collect()
    }

    /// Forgets that the catalog matched the file, so that the next call checks every byte.
    pub fn distrust(&mut self, cache: &Cache) {
        if self.trusted.take().is_some() {
            cache.seal(Signature::default(), 0);
        }
    }

    /// Brings the catalog up to date. Returns false, and changes nothing, if that takes more than `effort`.
    pub fn sync(&mut self, source: &Source, cache: &Cache, effort: Effort) -> Result<bool> {
        if self.trusted.is_none() || self.trusted != source.signature {
            if !self.catch_up(source, cache, effort)? {
                return Ok(false);
            }
        } else if effort == Effort::Full && self.compact(source, effort)? {
            self.store(source, cache, source.signature);
        }
        if self.parts.iter().any(|part| part.segment.summary.has_conflict_marker != 0) {
            source.check_merged(&source.read_all()?)?;
        }
        source.check_encoding(self.encoding())?;
        Ok(true)
    }

    pub fn encoding(&self) -> format::encoding::Survey {
        self.parts.iter().map(|part| part.segment.summary.encoding).sum()
    }

    fn catch_up(&mut self, source: &Source, cache: &Cache, effort: Effort) -> Result<bool> {
        let is_large = source.length() > ALWAYS_CHECKED;
        let sealed = source.signature.filter(|_| is_large).and_then(|signature| cache.sealed_checksum(signature));
        let own = self.segments();
        let stored = || if source.length() >= WORTH_STORING { cache.load(&own) } else { Vec::new() };
        let mut known = if own.is_empty() { stored() } else { own.clone() };

        // If the file only grew, the seal proves it and the new bytes are all there is to read.
        let known_length: u64 = known.iter().map(|segment| segment.summary.length).sum();
        let mut appended = None;
        if sealed.is_some() && known_length <= source.length() {
            let tail = source.read(known_length..source.length())?;
            let ends_line = known.last().is_none_or(|last| last.summary.ends_line != 0);
            let follows = tail.is_empty() || ends_line && format::starts_stamped(&tail);
            appended = (follows && Some(checksum(known.iter(), &tail)) == sealed).then_some(tail);
        }
        let (offset, bytes, mut steps) = match appended {
            Some(tail) => {
                let mut steps: Vec<_> = known.drain(..).map(Step::Keep).collect();
                plan_gap(&tail, 0..tail.len(), &mut steps);
                (known_length, tail, steps)
            }
            None => {
                let bytes = source.read_all()?;
                let steps = plan(&bytes, &known);
                (0, bytes, steps)
            }
        };
        let work = |steps: &[Step]| -> u64 {
            steps.iter().map(|step| if let Step::Build(range) = step { range.len() as u64 } else { 0 }).sum()
        };
        if offset == 0 && !own.is_empty() && work(&steps) > Effort::Brief.bytes() {
            // The process that changed the file may have indexed it since.
            steps = std::cmp::min_by_key(steps, plan(&bytes, &stored()), |steps| work(steps));
        }
        let work = work(&steps);
        if work > effort.bytes() {
            return Ok(false);
        }

        let build = |step: Step| match step {
            Step::Keep(segment) => segment,
            Step::Build(range) => Arc::new(Segment::build(&bytes[range.clone()], offset == 0 && range.start == 0)),
        };
        let segments: Vec<_> = if work > LARGEST {
            steps.into_par_iter().map(build).collect()
        } else {
            steps.into_iter().map(build).collect()
        };
        let only_grew =
            own.len() <= segments.len() && own.iter().zip(&segments).all(|(old, new)| Arc::ptr_eq(old, new));
        let resolved = if only_grew { self.size() } else { 0 };
        (self.parts, self.trusted) = (Vec::new(), None);
        segments.into_iter().for_each(|segment| self.push(segment));
        self.resolve(source, resolved).inspect_err(|_| *self = Self::default())?;

        let whole = self.checksum();
        if let Some(signature) = source.signature.filter(|_| is_large && (source.is_settled || sealed == Some(whole))) {
            self.trusted = Some(signature);
            if sealed != Some(whole) {
                cache.seal(signature, whole);
            }
        }
        if self.compact(source, effort)? || work >= WORTH_STORING || !only_grew {
            self.store(source, cache, source.signature);
        }
        Ok(true)
    }

    /// Whether `file` is what the catalog was built from.
    pub fn describes(&self, file: &[u8]) -> bool {
        file.len() as u64 == self.length() && crc32fast::hash(file) == self.checksum()
    }

    fn checksum(&self) -> u32 {
        checksum(self.parts.iter().map(|part| &part.segment), &[])
    }

    /// Takes in `line`, which this process has just appended to the synced file, giving it `signature`.
    pub fn note_append(&mut self, line: &[u8], signature: Signature, source: &Source, cache: &Cache) -> Result<()> {
        if self.trusted.take().is_none() && self.length() <= ALWAYS_CHECKED || !format::starts_stamped(line) {
            return Ok(());
        }
        // Compacting first keeps the new line, which `source` cannot read, out of it.
        let worth_storing = self.compact(source, Effort::Brief)?;
        let segment = Segment::build(line, false);
        if segment.rows().iter().all(|row| self.lines_of(row.id).is_empty()) {
            let resolved = self.size();
            self.push(Arc::new(segment));
            self.resolve(source, resolved)?;
            self.trusted = Some(signature);
            cache.seal(signature, self.checksum());
            if worth_storing {
                self.store(source, cache, Some(signature));
            }
        }
        Ok(())
    }

    /// The trailing parts that should become one: as in a counter, eight of a size carry into the next size.
    fn mergeable(&self, effort: Effort) -> Option<usize> {
        // The top size begins at three quarters of the largest segment, so that a carry can reach it.
        let size_class = |length: u64| (length / 24).max(1).ilog(8);
        let (mut largest, mut total, mut found) = (0, 0, None);
        for (index, part) in self.parts.iter().enumerate().rev() {
            let length = part.segment.summary.length;
            (largest, total) = (largest.max(length), total + length);
            if total > effort.bytes().min(LARGEST) {
                break;
            }
            if self.parts.len() - index >= 4 && size_class(total) > size_class(largest) && total >= 2 * largest {
                found = Some(index);
            }
        }
        found
    }

    /// Whether a full effort would make searches quicker.
    pub fn needs_compacting(&self) -> bool {
        self.mergeable(Effort::Full) != self.mergeable(Effort::Brief)
    }

    /// Returns whether the merged segment is worth storing.
    fn compact(&mut self, source: &Source, effort: Effort) -> Result<bool> {
        let Some(first) = self.mergeable(effort) else { return Ok(false) };
        let bytes = source.read(self.parts[first].offset..self.length())?;
        if crc32fast::hash(&bytes) != checksum(self.parts[first..].iter().map(|part| &part.segment), &[]) {
            return Err(crate::error::Error::raced(&source.path));
        }
        self.parts.truncate(first);
        self.push(Arc::new(Segment::build(&bytes, first == 0)));
        Ok(bytes.len() as u64 >= WORTH_STORING)
    }

    fn store(&self, source: &Source, cache: &Cache, signature: Option<Signature>) {
        let count = self.parts.iter().rposition(|part| part.segment.summary.length >= WORTH_STORING);
        let Some(count) = count else { return };
        let segments: Vec<_> = self.parts[..=count].iter().map(|part| &*part.segment).collect();
        // A purge must not be undone by a process that read the file before it.
        let _ = cache.store(&segments, || Signature::at(&source.path) == signature);
    }
}
