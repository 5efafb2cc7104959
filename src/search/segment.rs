//! The immutable index of one stretch of the notes file. It is the same in memory and on disk.

use super::tokens::{self, Kind};
use crate::format::{self, Id};
use bytemuck::{Pod, Zeroable, cast_slice, cast_slice_mut};
use foldhash::HashMap;
use serde::{Deserialize, Serialize};
use std::io::{self, Read, Write};

/// Changes whenever the layout or the tokens do, so that older files are rebuilt.
const MAGIC: u64 = u64::from_le_bytes(*b"mcpmseg1");
pub const NO_TIME: i64 = i64::MIN;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Row {
    pub id: Id,
    /// Milliseconds since the epoch.
    pub time: i64,
    pub changed: i64,
    /// Where the note begins in the stretch.
    pub start: u32,
    pub label: u32,
}

/// What many notes have in common, stored once.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Label {
    pub project: Option<String>,
    pub tags: Vec<String>,
    pub pinned: bool,
}

/// What identifies the stretch, wherever in the file it has moved to.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Summary {
    pub length: u64,
    pub checksum: u32,
    pub ends_line: u16,
    pub has_conflict_marker: u16,
    pub words: u64,
}

#[derive(Default)]
pub struct Segment {
    pub summary: Summary,
    /// The first bytes of the stretch, to find it again after an edit above it.
    pub head: Vec<u8>,
    pub rows: Vec<Row>,
    pub digests: Vec<u64>,
    pub lengths: Vec<u16>,
    pub labels: Vec<Label>,
    /// Where each term's record begins in `records`, in the terms' order.
    terms: Vec<u32>,
    /// Per term: its length, its text, its note count, then a gap and, unless it is `ONCE`, an occurrence per note, all as varints.
    /// A word as it was written, before stemming, has a count of zero; prefixes and typos match those.
    records: Vec<u8>,
}

/// Twice how often a note has a term, plus one if its subject has it.
#[derive(Clone, Copy)]
pub struct Occurrence(u32);

const ONCE: u32 = 2;

impl Occurrence {
    pub fn frequency(self) -> u32 {
        self.0 / ONCE
    }

    pub fn is_in_subject(self) -> bool {
        self.0 & 1 == 1
    }
}

/// The notes of a segment that hold a term, with how often.
#[derive(Clone)]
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

fn write_varint(out: &mut Vec<u8>, mut value: u32) {
    while value >= 128 {
        out.push(value as u8 | 128);
        value >>= 7;
    }
    out.push(value as u8);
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

/// Collects terms while a segment is built.
#[derive(Default)]
struct Inverter {
    /// Each token seen, to its own place in `terms` and its stem's.
    numbers: HashMap<Box<str>, (u32, Option<u32>)>,
    /// Each term's latest entry in `postings`, and how many it has.
    terms: Vec<(u32, u32)>,
    postings: Vec<Posting>,
}

#[derive(Clone, Copy, Default)]
struct Posting {
    term: u32,
    row: u32,
    occurrence: u32,
}

impl Inverter {
    fn intern(&mut self, text: &str) -> &mut (u32, Option<u32>) {
        self.numbers.entry(text.into()).or_insert_with(|| {
            self.terms.push((u32::MAX, 0));
            (self.terms.len() as u32 - 1, None)
        })
    }

    fn add(&mut self, token: &str, row: u32, is_subject: bool) {
        let term = self.numbers.get(token).and_then(|numbers| numbers.1).unwrap_or_else(|| {
            let term = self.intern(&tokens::stem(token)).0;
            self.intern(token).1 = Some(term);
            term
        });
        let (latest, count) = &mut self.terms[term as usize];
        match self.postings.get_mut(*latest as usize) {
            Some(posting) if posting.row == row => posting.occurrence += ONCE,
            _ => {
                (*latest, *count) = (self.postings.len() as u32, *count + 1);
                self.postings.push(Posting { term, row, occurrence: ONCE + u32::from(is_subject) });
            }
        }
    }

    fn finish(mut self, segment: &mut Segment) {
        // A counting sort by term, which keeps each term's rows in order.
        let mut total = 0;
        for (cursor, count) in &mut self.terms {
            (*cursor, total) = (total, total + *count);
        }
        let mut grouped = vec![(0, 0); self.postings.len()];
        for posting in std::mem::take(&mut self.postings) {
            let cursor = &mut self.terms[posting.term as usize].0;
            grouped[*cursor as usize] = (posting.row, posting.occurrence);
            *cursor += 1;
        }
        let mut sorted: Vec<_> = self.numbers.iter().map(|(text, numbers)| (text, numbers.0)).collect();
        sorted.sort_unstable();
        let records = &mut segment.records;
        for (text, term) in sorted {
            let (end, count) = self.terms[term as usize];
            segment.terms.push(records.len() as u32);
            records.push(text.len() as u8);
            records.extend_from_slice(text.as_bytes());
            write_varint(records, count);
            let mut previous = 0;
            for &(row, occurrence) in &grouped[(end - count) as usize..end as usize] {
                write_varint(records, (row - previous) << 1 | u32::from(occurrence != ONCE));
                if occurrence != ONCE {
                    write_varint(records, occurrence);
                }
                previous = row;
            }
        }
        records.shrink_to_fit();
    }
}

impl Segment {
    pub fn build(bytes: &[u8], at_top: bool) -> Self {
        let mut segment = Self { head: bytes[..bytes.len().min(256)].to_vec(), ..Self::default() };
        let mut inverter = Inverter::default();
        let mut label_numbers = HashMap::<Label, u32>::default();
        for format::Entry { note, span, .. } in format::entries(bytes, at_top) {
            let mut length = 0u16;
            let (subject, rest) = tokens::split_subject(&note.content);
            for (text, is_subject) in
                [(subject, true), (rest, false)].into_iter().chain(note.tags.iter().map(|tag| (tag.as_str(), false)))
            {
                tokens::tokenize(text, |token, kind| {
                    length = length.saturating_add(u16::from(!matches!(kind, Kind::Pair | Kind::Piece)));
                    inverter.add(token, segment.rows.len() as u32, is_subject);
                });
            }
            let (id, changed) = (note.id(), note.changed().map_or(NO_TIME, |time| time.as_millisecond()));
            segment.digests.push(format::digest(note.bytes()));
            segment.lengths.push(length);
            let label = Label { project: note.project, tags: note.tags, pinned: note.pinned };
            let label = *label_numbers.entry(label).or_insert_with_key(|label| {
                segment.labels.push(label.clone());
                segment.labels.len() as u32 - 1
            });
            let time = note.stamp.map_or(NO_TIME, |stamp| stamp.time.as_millisecond());
            segment.rows.push(Row { id, time, changed, start: span.start as u32, label });
        }
        inverter.finish(&mut segment);
        segment.rows.shrink_to_fit();
        segment.summary = Summary {
            length: bytes.len() as u64,
            checksum: crc32fast::hash(bytes),
            ends_line: bytes.ends_with(b"\n").into(),
            has_conflict_marker: format::has_conflict_marker(bytes).into(),
            words: segment.lengths.iter().map(|&length| u64::from(length)).sum(),
        };
        segment
    }

    fn record(&self, start: u32) -> (&[u8], &[u8]) {
        let start = start as usize;
        self.records[start + 1..].split_at(self.records[start].into())
    }

    fn records_from(&self, first: &str) -> impl Iterator<Item = (&[u8], &[u8])> {
        let position = self.terms.partition_point(|&start| self.record(start).0 < first.as_bytes());
        self.terms[position..].iter().map(|&start| self.record(start))
    }

    /// Nothing if no note has the term, as a stem or as written.
    pub fn postings(&self, term: &str) -> Option<Postings<'_>> {
        let (_, mut bytes) = self.records_from(term).next().filter(|record| record.0 == term.as_bytes())?;
        Some(Postings { remaining: read_varint(&mut bytes), bytes, row: 0 })
    }

    pub fn words_beginning(&self, prefix: &str) -> impl Iterator<Item = &[u8]> {
        self.records_from(prefix).map(|record| record.0).take_while(|word| word.starts_with(prefix.as_bytes()))
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let labels = serde_json::to_vec(&self.labels)?;
        let mut checksum = crc32fast::Hasher::new();
        out.write_all(&MAGIC.to_ne_bytes())?;
        for section in [
            bytemuck::bytes_of(&self.summary),
            &self.head,
            cast_slice(&self.rows),
            cast_slice(&self.digests),
            cast_slice(&self.lengths),
            &labels,
            cast_slice(&self.terms),
            &self.records,
        ] {
            checksum.update(section);
            out.write_all(&(section.len() as u64).to_ne_bytes())?;
            out.write_all(section)?;
        }
        out.write_all(&u64::from(checksum.finalize()).to_ne_bytes())
    }

    /// Reads a segment of `size` bytes, or nothing if it is damaged in any way.
    pub fn read(input: impl Read, size: u64) -> Option<Self> {
        let mut input = Sections { input: input.take(size), checksum: crc32fast::Hasher::new() };
        if input.number()? != MAGIC {
            return None;
        }
        let segment = Self {
            summary: *input.section()?.first()?,
            head: input.section()?,
            rows: input.section()?,
            digests: input.section()?,
            lengths: input.section()?,
            labels: serde_json::from_slice(&input.section::<u8>()?).ok()?,
            terms: input.section()?,
            records: input.section()?,
        };
        (input.number()? == u64::from(input.checksum.finalize())).then_some(segment)
    }
}

struct Sections<R> {
    input: io::Take<R>,
    checksum: crc32fast::Hasher,
}

impl<R: Read> Sections<R> {
    fn number(&mut self) -> Option<u64> {
        let mut bytes = [0; 8];
        self.input.read_exact(&mut bytes).ok().map(|()| u64::from_ne_bytes(bytes))
    }

    fn section<T: Pod>(&mut self) -> Option<Vec<T>> {
        let size = self.number().filter(|&size| size <= self.input.limit())?;
        let mut values = bytemuck::zeroed_vec(size as usize / size_of::<T>());
        self.input.read_exact(cast_slice_mut(&mut values)).ok()?;
        self.checksum.update(cast_slice(&values));
        Some(values)
    }
}
