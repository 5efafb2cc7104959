//! Terms and the notes that hold them, as bytes.
//!
//! A term's record is its length, its text, its note count, and per note a gap and, unless it is `ONCE`, an
//! occurrence, all as varints. A word as it was written, before stemming, has a count of zero; prefixes and
//! typos match those.

use std::ops::Range;
use xxhash_rust::xxh3::xxh3_64;

/// Twice how often a note has a term, plus one if its subject has it.
#[derive(Clone, Copy)]
pub struct Occurrence(u32);

pub const ONCE: u32 = 2;

impl Occurrence {
    #[inline]
    pub fn frequency(self) -> u32 {
        self.0 / ONCE
    }

    #[inline]
    pub fn is_in_subject(self) -> bool {
        self.0 & 1 == 1
    }
}

/// The notes of a segment that hold a term, with how often.
#[derive(Clone, Default)]
pub struct Postings<'a> {
    bytes: &'a [u8],
    remaining: u32,
    row: u32,
}

#[inline]
fn read_varint(bytes: &mut &[u8]) -> u32 {
    let (mut value, mut shift) = (0, 0);
    while let Some((&byte, rest)) = bytes.split_first() {
        *bytes = rest;
        value |= u32::from(byte & 127) << shift;
        if byte < 128 {
            break;
        }
        shift += 7;
    }
    value
}

impl Postings<'_> {
    /// Takes the postings up to the end of `rows`, and visits those in it, counting rows from its start.
    #[inline]
    pub fn within(&mut self, rows: Range<usize>, mut visit: impl FnMut(usize, Occurrence)) {
        // A copy stays in registers.
        let (mut ahead, length) = (self.clone(), rows.len());
        let mut taken = ahead.clone();
        while let Some((row, occurrence)) = ahead.next() {
            let at = row.wrapping_sub(rows.start);
            if at < length {
                visit(at, occurrence);
            } else if row >= rows.end {
                break;
            }
            taken = ahead.clone();
        }
        *self = taken;
    }
}

impl Iterator for Postings<'_> {
    type Item = (usize, Occurrence);

    #[inline]
    fn next(&mut self) -> Option<(usize, Occurrence)> {
        self.remaining = self.remaining.checked_sub(1)?;
        let code = read_varint(&mut self.bytes);
        self.row += code >> 1;
        Some((self.row as usize, Occurrence(if code & 1 == 0 { ONCE } else { read_varint(&mut self.bytes) })))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.remaining as usize, Some(self.remaining as usize))
    }
}

impl ExactSizeIterator for Postings<'_> {}

#[derive(Clone, Copy)]
pub struct Dictionary<'a> {
    pub records: &'a [u8],
    /// A hash table of the records' offsets, with hash bits above each offset so that a miss reads no record.
    pub slots: &'a [u32],
    /// The offsets of the words that are spelled in letters, sorted.
    pub words: &'a [u32],
}

pub const EMPTY: u32 = u32::MAX;

/// A term with its hash, to look up in many dictionaries.
#[derive(Clone, Copy)]
pub struct Key<'a>(&'a [u8], u64);

impl<'a> Key<'a> {
    pub fn new(term: &'a str) -> Self {
        Self(term.as_bytes(), xxh3_64(term.as_bytes()))
    }
}

/// For a term: the slots to try, its hash bits, and the mask of an offset.
pub fn probe(Key(_, hash): Key, slots: usize, records: usize) -> (impl Iterator<Item = usize> + use<>, u32, u32) {
    let mask = u32::MAX >> (records as u32 | 1).leading_zeros();
    let first = (((hash >> 32) * slots as u64) >> 32) as usize;
    ((first..slots).chain(0..first), hash as u32 & !mask, mask)
}

impl<'a> Dictionary<'a> {
    fn record(self, offset: u32) -> (&'a [u8], &'a [u8]) {
        self.records[offset as usize + 1..].split_at(self.records[offset as usize].into())
    }

    /// Nothing if no note has the term, as a stem or as written.
    pub fn postings(self, term: Key) -> Option<Postings<'a>> {
        let (places, bits, mask) = probe(term, self.slots.len(), self.records.len());
        let slots =
            places.map(|at| self.slots[at]).take_while(|&slot| slot != EMPTY).filter(|slot| slot & !mask == bits);
        let (_, mut bytes) = slots.map(|slot| self.record(slot & mask)).find(|record| record.0 == term.0)?;
        Some(Postings { remaining: read_varint(&mut bytes), bytes, row: 0 })
    }

    pub fn words_beginning(self, prefix: &str) -> impl Iterator<Item = &'a [u8]> {
        let first = self.words.partition_point(|&offset| self.record(offset).0 < prefix.as_bytes());
        self.words[first..]
            .iter()
            .map(move |&offset| self.record(offset).0)
            .take_while(|word| word.starts_with(prefix.as_bytes()))
    }
}
