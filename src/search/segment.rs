//! The immutable index of one stretch of the notes file. Its bytes are the same in memory and on disk.

use super::{
    inverter::Inverter,
    postings::Dictionary,
    tokens::{self, Kind},
};
use crate::format::{self, Id, encoding::Survey};
use bytemuck::{Pod, Zeroable, bytes_of, cast_slice, cast_slice_mut};
use foldhash::HashMap;
use serde::{Deserialize, Serialize};
use std::{fs::File, io::Read};

/// Changes whenever the layout or the tokens do, so that older files are rebuilt.
const MAGIC: u64 = u64::from_le_bytes(*b"mcpmseg4");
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
    pub encoding: Survey,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Header {
    /// Of all that follows it.
    checksum: u64,
    magic: u64,
    summary: Summary,
    /// Each section's start and end.
    sections: [[u32; 2]; 8],
}

#[derive(Clone, Copy)]
enum Section {
    Head,
    Rows,
    Digests,
    Lengths,
    Labels,
    Records,
    Slots,
    Words,
}

enum Storage {
    /// In words, for the sections' alignment.
    Owned(Vec<u64>),
    Mapped(memmap2::Mmap),
}

impl Storage {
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
    sections: [[u32; 2]; 8],
    storage: Storage,
}

fn checksum(bytes: &[u8]) -> u64 {
    crc32fast::hash(&bytes[size_of::<u64>()..]).into()
}

impl Segment {
    pub fn build(text: &[u8], at_top: bool) -> Self {
        let (mut rows, mut digests, mut lengths, mut labels) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let mut inverter = Inverter::default();
        let mut label_numbers = HashMap::<Label, u32>::default();
        for format::Entry { note, span, .. } in format::entries(text, at_top) {
            let mut length = 0u16;
            let (subject, rest) = tokens::split_subject(&note.content);
            for (part, is_subject) in
                [(subject, true), (rest, false)].into_iter().chain(note.tags.iter().map(|tag| (&**tag, false)))
            {
                tokens::tokenize(part, |token, kind| {
                    length = length.saturating_add(u16::from(!matches!(kind, Kind::Pair | Kind::Piece)));
                    inverter.add(token, rows.len() as u32, is_subject);
                });
            }
            let (id, changed) = (note.id(), note.changed().map_or(NO_TIME, |time| time.as_millisecond()));
            digests.push(format::digest(note.bytes()));
            lengths.push(length);
            let label = Label { project: note.project, tags: note.tags, pinned: note.pinned };
            let label = *label_numbers.entry(label).or_insert_with_key(|label| {
                labels.push(label.clone());
                labels.len() as u32 - 1
            });
            let time = note.stamp.map_or(NO_TIME, |stamp| stamp.time.as_millisecond());
            rows.push(Row { id, time, changed, start: span.start as u32, label });
        }
        let summary = Summary {
            length: text.len() as u64,
            checksum: crc32fast::hash(text),
            ends_line: text.ends_with(b"\n").into(),
            has_conflict_marker: format::has_conflict_marker(text).into(),
            encoding: Survey::of(text),
            words: lengths.iter().map(|&length| u64::from(length)).sum(),
        };
        let ((records, slots, words), json) = (inverter.finish(), serde_json::to_vec(&labels).unwrap_or_default());
        let head = &text[..text.len().min(256)];
        let contents = [
            head,
            cast_slice(&rows),
            cast_slice(&digests),
            cast_slice(&lengths),
            &json,
            &records,
            cast_slice(&slots),
            cast_slice(&words),
        ];
        Self::pack(summary, labels, contents)
    }

    /// `contents` are in the order of [`Section`].
    fn pack(summary: Summary, labels: Vec<Label>, contents: [&[u8]; 8]) -> Self {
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
        Self { summary, labels, sections, storage: Storage::Owned(words) }
    }

    /// Nothing if the file is damaged in any way. Mapping is quicker, but only for a process that is about to end.
    pub fn read(mut file: File, size: u64, may_map: bool) -> Option<Self> {
        let storage = if may_map {
            #[expect(unsafe_code, reason = "we replace segment files and never rewrite them")]
            Storage::Mapped(unsafe { memmap2::MmapOptions::new().populate().map(&file) }.ok()?)
        } else {
            let mut words = bytemuck::try_zeroed_vec(u32::try_from(size).ok()? as usize / 8).ok()?;
            file.read_exact(cast_slice_mut(&mut words)).ok()?;
            Storage::Owned(words)
        };
        let header: &Header = bytemuck::from_bytes(storage.bytes().get(..size_of::<Header>())?);
        if header.magic != MAGIC || header.checksum != checksum(storage.bytes()) {
            return None;
        }
        let mut segment = Self { summary: header.summary, labels: Vec::new(), sections: header.sections, storage };
        segment.labels = serde_json::from_slice(segment.section(Section::Labels)).ok()?;
        Some(segment)
    }

    pub fn bytes(&self) -> &[u8] {
        self.storage.bytes()
    }

    #[inline]
    fn section<T: Pod>(&self, section: Section) -> &[T] {
        let [start, end] = self.sections[section as usize];
        cast_slice(&self.bytes()[start as usize..end as usize])
    }

    /// The first bytes of the stretch, to find it again after an edit above it.
    pub fn head(&self) -> &[u8] {
        self.section(Section::Head)
    }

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
