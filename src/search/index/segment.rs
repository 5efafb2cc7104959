//! The immutable index of one stretch of records. Its bytes are the same in memory and on disk.

use super::{Loading, inverter::Inverter, postings::Dictionary, update::SMALL};
use crate::{
    format::{self, Id, Note, encoding::Survey},
    search::tokens::{self, Kind},
    storage::Fingerprint,
};
use bytemuck::{Pod, Zeroable, bytes_of, cast_slice, cast_slice_mut};
use foldhash::HashMap;
use serde::{Deserialize, Serialize};
use std::{fs::File, io::Read};

/// Changes whenever the layout or the tokens do, so that older files are rebuilt.
const MAGIC: u64 = u64::from_le_bytes(*b"mcpmseg5");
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
    pub is_deletion: bool,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Summary {
    pub fingerprint: Fingerprint,
    pub has_conflict_marker: u64,
    pub encoding: Survey,
}

impl Summary {
    /// A flaw would outlive the edit that mends it, since a slice keeps its segment's summary.
    pub fn is_worth_slicing(&self) -> bool {
        self.fingerprint.length >= SMALL && self.has_conflict_marker == 0 && !self.encoding.has_legacy_text()
    }
}

const SECTIONS: usize = 9;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Header {
    /// Of all that follows it.
    checksum: u64,
    magic: u64,
    summary: Summary,
    /// Each section's start and end.
    sections: [[u32; 2]; SECTIONS],
}

#[derive(Clone, Copy)]
enum Section {
    Labels,
    Rows,
    Digests,
    Lengths,
    Records,
    Slots,
    Words,
    ById,
    ByDigest,
}

enum Bytes {
    /// In words, for the sections' alignment.
    Owned(Vec<u64>),
    Mapped(memmap2::Mmap),
}

impl Bytes {
    #[inline]
    fn bytes(&self) -> &[u8] {
        match self {
            Self::Owned(words) => cast_slice(words),
            Self::Mapped(map) => map,
        }
    }
}

pub struct Segment {
    pub summary: Summary,
    pub labels: Vec<Label>,
    sections: [[u32; 2]; SECTIONS],
    storage: Bytes,
}

fn checksum(bytes: &[u8]) -> u64 {
    crc32fast::hash(&bytes[size_of::<u64>()..]).into()
}

/// An entry of a look-up table: the upper half of a hash, then a row.
fn entry(hash: u64, row: usize) -> u64 {
    hash & !u64::from(u32::MAX) | row as u64
}

fn look_up_table(hashes: impl Iterator<Item = u64>) -> Vec<u64> {
    let mut table: Vec<_> = hashes.enumerate().map(|(row, hash)| entry(hash, row)).collect();
    table.sort_unstable();
    table
}

/// Gives the note's terms to `inverter`, and returns its length in words.
fn add_terms(inverter: &mut Inverter, note: &Note, row: u32) -> u16 {
    let mut length = 0u16;
    let mut add = |text: &str, is_subject: bool| {
        tokens::tokenize(text, |token, kind| {
            length = length.saturating_add(u16::from(!matches!(kind, Kind::Pair | Kind::Piece)));
            inverter.add(token, row, is_subject);
        });
    };
    let (subject, rest) = tokens::split_subject(&note.content);
    add(subject, true);
    add(rest, false);
    note.tags.iter().for_each(|tag| add(tag, false));
    length
}

impl Segment {
    pub fn build(text: &[u8], at_top: bool) -> Self {
        let (mut rows, mut digests, mut lengths, mut labels) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let mut inverter = Inverter::default();
        let mut label_numbers = HashMap::<Label, u32>::default();
        for format::Entry { note, span, .. } in format::entries(text, at_top) {
            let is_deletion = note.deletion.is_some();
            lengths.push(if is_deletion { 0 } else { add_terms(&mut inverter, &note, rows.len() as u32) });
            digests.push(format::digest(note.bytes()));
            let (id, changed) = (note.id(), note.changed().map_or(NO_TIME, |time| time.as_millisecond()));
            let label = Label { project: note.project, tags: note.tags, pinned: note.pinned, is_deletion };
            let label = *label_numbers.entry(label).or_insert_with_key(|label| {
                labels.push(label.clone());
                labels.len() as u32 - 1
            });
            let time = note.stamp.map_or(NO_TIME, |stamp| stamp.time.as_millisecond());
            rows.push(Row { id, time, changed, start: span.start as u32, label });
        }
        let summary = Summary {
            fingerprint: Fingerprint::of(text),
            has_conflict_marker: format::has_conflict_marker(text).into(),
            encoding: Survey::of(text),
        };
        let (inverted, json) = (inverter.finish(), serde_json::to_vec(&labels).unwrap_or_default());
        let by_id = look_up_table(rows.iter().map(|row| row.id.spread()));
        let by_digest = look_up_table(digests.iter().copied());
        let contents = [
            &json,
            cast_slice(&rows),
            cast_slice(&digests),
            cast_slice(&lengths),
            &inverted.records,
            cast_slice(&inverted.slots),
            cast_slice(&inverted.words),
            cast_slice(&by_id),
            cast_slice(&by_digest),
        ];
        Self::pack(summary, labels, contents)
    }

    /// `contents` are in the order of [`Section`].
    fn pack(summary: Summary, labels: Vec<Label>, contents: [&[u8]; SECTIONS]) -> Self {
        let mut size = size_of::<Header>();
        let sections = contents.map(|content| {
            let start = size;
            size += content.len().next_multiple_of(8);
            [start as u32, (start + content.len()) as u32]
        });
        let mut words = vec![0; size / 8];
        let bytes = cast_slice_mut(&mut words);
        bytes[..size_of::<Header>()].copy_from_slice(bytes_of(&Header {
            checksum: 0,
            magic: MAGIC,
            summary,
            sections,
        }));
        for (content, [start, end]) in contents.iter().zip(sections) {
            bytes[start as usize..end as usize].copy_from_slice(content);
        }
        words[0] = checksum(bytes);
        Self { summary, labels, sections, storage: Bytes::Owned(words) }
    }

    /// It is of use only if it [`Self::is_sound`], and [`Self::with_labels`].
    pub fn load(mut file: &File, size: u64, loading: Loading) -> Option<Self> {
        let storage = match loading {
            #[expect(unsafe_code, reason = "we replace segment files and never rewrite them")]
            Loading::Map => Bytes::Mapped(unsafe { memmap2::Mmap::map(file) }.ok()?),
            Loading::Read => {
                let mut words = bytemuck::try_zeroed_vec(u32::try_from(size).ok()? as usize / 8).ok()?;
                file.read_exact(cast_slice_mut(&mut words)).ok()?;
                Bytes::Owned(words)
            }
        };
        let header: Header = *bytemuck::from_bytes(storage.bytes().get(..size_of::<Header>())?);
        (header.magic == MAGIC).then(|| Self {
            summary: header.summary,
            labels: Vec::new(),
            sections: header.sections,
            storage,
        })
    }

    pub fn is_sound(&self) -> bool {
        #[cfg(target_os = "linux")]
        if let Bytes::Mapped(map) = &self.storage {
            let _ = map.advise(memmap2::Advice::PopulateRead);
        }
        self.bytes().starts_with(&checksum(self.bytes()).to_ne_bytes())
    }

    pub fn with_labels(self) -> Option<Self> {
        Some(Self { labels: serde_json::from_slice(self.section(Section::Labels)).ok()?, ..self })
    }

    pub fn bytes(&self) -> &[u8] {
        self.storage.bytes()
    }

    #[inline]
    fn section<T: Pod>(&self, section: Section) -> &[T] {
        let [start, end] = self.sections[section as usize];
        cast_slice(&self.bytes()[start as usize..end as usize])
    }

    fn rows_with_hash(&self, table: Section, hash: u64) -> impl Iterator<Item = usize> {
        let table: &[u64] = self.section(table);
        let from = &table[table.partition_point(|&other| other < entry(hash, 0))..];
        from.iter().take_while(move |&other| other >> 32 == hash >> 32).map(|&found| found as u32 as usize)
    }

    pub fn rows_with_id(&self, id: Id) -> Vec<usize> {
        self.rows_with_hash(Section::ById, id.spread()).filter(|&row| self.rows()[row].id == id).collect()
    }

    pub fn rows_with_digest(&self, digest: u64) -> Vec<usize> {
        self.rows_with_hash(Section::ByDigest, digest).filter(|&row| self.digests()[row] == digest).collect()
    }

    #[inline]
    pub fn rows(&self) -> &[Row] {
        self.section(Section::Rows)
    }

    pub fn digests(&self) -> &[u64] {
        self.section(Section::Digests)
    }

    /// In words.
    pub fn lengths(&self) -> &[u16] {
        self.section(Section::Lengths)
    }

    pub fn dictionary(&self) -> Dictionary<'_> {
        Dictionary {
            records: self.section(Section::Records),
            slots: self.section(Section::Slots),
            words: self.section(Section::Words),
        }
    }
}
