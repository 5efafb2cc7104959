//! The vectors of one notes file, keyed by content: a byte per dimension, in an append-only file.

use super::{Model, Space};
use crate::{
    disk::{self, Signature},
    error::{IoContext, Result},
};
use bytemuck::{Pod, Zeroable, bytes_of, cast_slice, pod_read_unaligned};
use rayon::prelude::*;
use rten_simd::{Isa, SimdOp};
use std::{
    fs::File,
    io::{BufReader, Read, Seek, SeekFrom, Write},
    ops::Range,
    path::{Path, PathBuf},
};

/// Changes whenever a note's parts do, so that older vectors are made again.
const RECIPE: u32 = 1;

#[derive(Clone, Copy, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
struct Header {
    fingerprint: u32,
    dimensions: u32,
    /// New whenever the file is rewritten, so that readers start over.
    generation: u64,
}

/// Stands before each vector.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, packed)]
struct Tag {
    /// Of all that follows it in the record.
    checksum: u32,
    digest: u64,
    part: u16,
    parts: u16,
    scale: f32,
}

#[derive(Default)]
pub struct Vectors {
    space: Space,
    /// Which file was read, and how far.
    read: Option<(Header, u64)>,
    signature: Option<Signature>,
    rows: foldhash::HashMap<u64, Range<u32>>,
    /// Each note's digest and rows as of the last look, which spares the next one most of its hashing.
    notes: Vec<(u64, Range<u32>)>,
    values: Vec<i8>,
    scales: Vec<f32>,
}

fn quantize(vector: &[f32]) -> (f32, Vec<i8>) {
    let scale = vector.iter().fold(f32::MIN_POSITIVE, |most, value| most.max(value.abs())) / 127.0;
    (scale, vector.iter().map(|value| (value / scale).round() as i8).collect())
}

/// A dot product, compiled for each set of vector instructions.
struct Dot<'a>(&'a [i8], &'a [i16]);

impl SimdOp for Dot<'_> {
    type Output = i32;

    #[inline(always)]
    fn eval<I: Isa>(self, _: I) -> i32 {
        let mut sum = 0;
        for (&a, &b) in self.0.iter().zip(self.1) {
            sum += i32::from(a) * i32::from(b);
        }
        sum
    }
}

impl Header {
    fn new(space: Space) -> Self {
        let generation = getrandom::u64().unwrap_or_default();
        Self { fingerprint: space.fingerprint ^ RECIPE, dimensions: space.dimensions as u32, generation }
    }

    fn of(file: &File) -> Option<Self> {
        bytemuck::try_pod_read_unaligned(&disk::read_range(file, 0, size_of::<Self>()).ok()?).ok()
    }

    fn space(self) -> Space {
        Space { fingerprint: self.fingerprint ^ RECIPE, dimensions: self.dimensions as usize }
    }

    fn record_size(self) -> usize {
        size_of::<Tag>() + self.dimensions as usize
    }
}

fn tag_of(record: &[u8]) -> Option<Tag> {
    Some(pod_read_unaligned::<Tag>(&record[..size_of::<Tag>()]))
        .filter(|tag| tag.checksum == crc32fast::hash(&record[4..]))
}

impl Vectors {
    pub(super) fn path(folder: &Path) -> PathBuf {
        folder.join("vectors")
    }

    /// The positions of the notes that have no vector, as of the last [`Self::align`].
    pub fn lacking(&self) -> impl Iterator<Item = usize> {
        (0..self.notes.len()).filter(|&at| self.notes[at].1.is_empty())
    }

    /// Whether [`Self::refresh`] would find nothing new.
    pub fn is_fresh(&self, folder: &Path, space: Space) -> bool {
        self.space == space && self.signature == Signature::at(&Self::path(folder))
    }

    /// Finds the vectors of the notes whose contents have these `digests`.
    pub fn align(&mut self, digests: impl Iterator<Item = u64>) {
        let mut count = 0;
        digests.for_each(|digest| {
            if self.notes.get(count).is_none_or(|(known, rows)| *known != digest || rows.is_empty()) {
                self.notes.resize(self.notes.len().max(count + 1), Default::default());
                self.notes[count] = (digest, self.rows.get(&digest).cloned().unwrap_or_default());
            }
            count += 1;
        });
        self.notes.truncate(count);
    }

    /// Reads what other processes have added. Damaged records are skipped, and so get embedded again.
    pub fn refresh(&mut self, folder: &Path, space: Space) {
        let signature = Signature::at(&Self::path(folder));
        let stored = File::open(Self::path(folder)).ok().and_then(|file| Some((Header::of(&file)?, file)));
        let stored = stored.filter(|(header, _)| header.space() == space);
        let is_rewritten = self.read.is_some_and(|(old, _)| stored.as_ref().is_none_or(|(new, _)| *new != old));
        if self.space != space || is_rewritten {
            *self = Self { space, ..Self::default() };
        }
        self.signature = signature;
        let Some((header, mut file)) = stored else { return };
        let mut position = self.read.map_or(size_of::<Header>() as u64, |(_, position)| position);
        let unread = file.metadata().map_or(0, |metadata| metadata.len().saturating_sub(position)) as usize;
        if file.seek(SeekFrom::Start(position)).is_err() {
            return;
        }
        self.rows.reserve(unread / header.record_size());
        self.values.reserve(unread);
        let (mut input, mut record) =
            (BufReader::with_capacity(unread.min(1 << 16), file), vec![0; header.record_size()]);
        let (mut parts, mut end) = (Vec::new(), position);
        while input.read_exact(&mut record).is_ok() {
            end += record.len() as u64;
            let Some(tag) = tag_of(&record) else { continue };
            if tag.part == 0 {
                parts.clear();
            }
            parts.push((tag.scale, cast_slice(&record[size_of::<Tag>()..]).to_vec()));
            if tag.part + 1 == tag.parts {
                if parts.len() == usize::from(tag.parts) {
                    self.insert(tag.digest, parts.drain(..));
                }
                position = end;
            }
        }
        self.read = Some((header, position));
    }

    fn insert(&mut self, digest: u64, parts: impl Iterator<Item = (f32, Vec<i8>)>) {
        if !self.rows.contains_key(&digest) {
            let first = self.scales.len() as u32;
            for (scale, values) in parts {
                self.scales.push(scale);
                self.values.extend(values);
            }
            self.rows.insert(digest, first..self.scales.len() as u32);
        }
    }

    /// Adds a note's vectors in memory, unless another model has been installed meanwhile.
    pub fn remember(&mut self, space: Space, digest: u64, parts: &[Vec<f32>]) {
        if self.space == space {
            self.insert(digest, parts.iter().map(|part| quantize(part)));
        }
    }

    /// Appends to the file. The caller holds the index lock.
    pub fn store(folder: &Path, space: Space, notes: &[(u64, Vec<Vec<f32>>)]) -> Result<()> {
        let path = Self::path(folder);
        let mut records = Vec::new();
        for (digest, parts) in notes {
            for (part, vector) in parts.iter().enumerate() {
                let (scale, values) = quantize(vector);
                let tag = Tag { checksum: 0, digest: *digest, part: part as u16, parts: parts.len() as u16, scale };
                let rest = [&bytes_of(&tag)[4..], cast_slice(&values)].concat();
                records.extend(crc32fast::hash(&rest).to_ne_bytes().into_iter().chain(rest));
            }
        }
        let mut file = disk::open_private(&path, false).cannot("write", &path)?;
        let Some(header) = Header::of(&file).filter(|header| header.space() == space) else {
            drop(file);
            return disk::replace(&path, &[bytes_of(&Header::new(space)), &records], || true);
        };
        // Overwrites what a torn write left of its last record.
        let torn =
            (file.metadata().cannot("write", &path)?.len() - size_of::<Header>() as u64) % header.record_size() as u64;
        file.seek(SeekFrom::End(-(torn as i64))).and_then(|_| file.write_all(&records)).cannot("write", &path)
    }

    /// Rewrites the file without the vectors of these contents, if it has any.
    pub fn remove(folder: &Path, digests: &[u64]) -> Result<()> {
        let path = Self::path(folder);
        let Some(bytes) = disk::read_if_present(&path)? else { return Ok(()) };
        let (header, records) = bytes.split_at(size_of::<Header>().min(bytes.len()));
        let header: Header = bytemuck::try_pod_read_unaligned(header).unwrap_or_default();
        let is_kept = |record: &&[u8]| tag_of(record).is_some_and(|tag| !digests.contains(&{ tag.digest }));
        let kept: Vec<_> = records.chunks_exact(header.record_size()).filter(is_kept).collect();
        if kept.len() * header.record_size() == records.len() {
            return Ok(());
        }
        disk::replace(&path, &[bytes_of(&Header::new(header.space())), &kept.concat()], || true)
    }

    /// For each aligned note, how close its closest part is to `query`: 0 for unrelated, 1 for the same, NaN for unknown.
    pub fn similarity(&self, model: &Model, query: &[f32]) -> Vec<f32> {
        let (scale, query) = quantize(query);
        let query: Vec<i16> = query.into_iter().map(i16::from).collect();
        let rows = self.values.par_chunks(query.len()).zip(&self.scales).with_min_len(4096);
        let cosines: Vec<f32> =
            rows.map(|(row, row_scale)| Dot(row, &query).dispatch() as f32 * row_scale * scale).collect();
        let closest = |rows: &Range<u32>| {
            cosines[rows.start as usize..rows.end as usize].iter().copied().fold(f32::NAN, f32::max)
        };
        self.notes.iter().map(|(_, rows)| (closest(rows) - model.baseline) / (1.0 - model.baseline)).collect()
    }
}
