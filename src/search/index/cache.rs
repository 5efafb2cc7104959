//! An index on disk, for the next process. Failures here only cost time.

use super::{Index, Part, segment::Segment, standing::Standings, update::SMALL};
use crate::{
    disk::{self, Lock, Signature},
    error::{IoContext, Result},
    format::Id,
    storage::{Block, Fingerprint},
};
use bytemuck::{Pod, Zeroable, bytes_of, cast_slice, pod_collect_to_vec, pod_read_unaligned};
use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

const MANIFEST: &str = "parts";
const VERIFIED: &str = "verified";
const EXTENSION: &str = "seg";
/// An index of less text is checksummed by every process that loads it.
const WORTH_VOUCHING_FOR: u64 = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Loading {
    /// Truncating a mapped file would crash a server, and Windows cannot delete one.
    Read,
    /// Quicker, for a process that is about to end.
    Map,
}

pub struct Cache<'a> {
    pub folder: &'a Path,
    pub loading: Loading,
}

/// Stands before the entries, which the repeated ids follow.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Header {
    /// Of all that follows it.
    body: Fingerprint,
    entries: u64,
}

/// A part.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Entry {
    segment: Fingerprint,
    first_row: u32,
    end_row: u32,
    words: u64,
    block: Block,
}

struct Manifest {
    entries: Vec<Entry>,
    repeated: Vec<Id>,
}

impl Manifest {
    fn parse(bytes: &[u8]) -> Option<Self> {
        let (header, body) = bytes.split_at_checked(size_of::<Header>())?;
        let header: Header = pod_read_unaligned(header);
        let body = body.get(..header.body.length as usize).filter(|body| header.body == Fingerprint::of(body))?;
        let (entries, repeated) = body.split_at_checked((header.entries as usize).checked_mul(size_of::<Entry>())?)?;
        Some(Self { entries: pod_collect_to_vec(entries), repeated: pod_collect_to_vec(repeated) })
    }

    fn bytes(&self) -> Vec<u8> {
        let body = [cast_slice(&self.entries), cast_slice::<_, u8>(&self.repeated)].concat();
        [bytes_of(&Header { body: Fingerprint::of(&body), entries: self.entries.len() as u64 }), &body].concat()
    }
}

fn name(segment: Fingerprint) -> String {
    format!("{}.{EXTENSION}", segment.file_name())
}

/// The segment files that were found sound and durable, so that they need no checksum until they change.
struct Verified {
    before: Vec<Signature>,
    now: Vec<Signature>,
}

impl Cache<'_> {
    pub fn lock_path(&self) -> PathBuf {
        self.folder.join("lock")
    }

    fn read(&self, name: &str) -> Vec<u8> {
        disk::read_if_present(&self.folder.join(name)).ok().flatten().unwrap_or_default()
    }

    fn open_segment(&self, path: &Path, verified: Option<&mut Verified>) -> Option<Segment> {
        let metadata = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
        let (file, signature) = (File::open(path).ok()?, Signature::of(&metadata));
        let loading = if metadata.len() < 4 * SMALL { Loading::Read } else { self.loading };
        let segment = Segment::load(&file, metadata.len(), loading)?;
        match verified.filter(|_| loading == Loading::Map) {
            Some(verified) if verified.before.contains(&signature) => verified.now.push(signature),
            _ if !segment.is_sound() => return None,
            Some(verified) if signature.is_settled() && file.sync_all().is_ok() => verified.now.push(signature),
            _ => {}
        }
        segment.with_labels()
    }

    /// A damaged one is removed.
    fn load_segment(&self, wanted: Fingerprint, verified: Option<&mut Verified>) -> Option<Arc<Segment>> {
        let path = self.folder.join(name(wanted));
        let segment = self.open_segment(&path, verified).filter(|segment| segment.summary.fingerprint == wanted);
        if segment.is_none() && fs::remove_file(&path).is_ok() {
            log::debug!("{} was damaged or of another release", path.display());
        }
        segment.map(Arc::new)
    }

    /// What is sound of the stored index. It is for [`Index::after`] alone. Segments of `loaded` are not read again.
    pub fn load(&self, loaded: &Index) -> Option<Index> {
        let Manifest { entries, repeated } = Manifest::parse(&self.read(MANIFEST))?;
        let is_large = entries.iter().map(|entry| entry.block.length()).sum::<u64>() > WORTH_VOUCHING_FOR;
        let mut verified = (is_large && self.loading == Loading::Map)
            .then(|| Verified { before: pod_collect_to_vec(&self.read(VERIFIED)), now: Vec::new() });
        let mut segments: foldhash::HashMap<_, _> = loaded
            .layers
            .iter()
            .map(|layer| (layer.segment.summary.fingerprint, Some(layer.segment.clone())))
            .collect();
        let part = |Entry { segment, first_row, end_row, words, block }| {
            let segment =
                segments.entry(segment).or_insert_with(|| self.load_segment(segment, verified.as_mut())).clone()?;
            let rows = first_row as usize..end_row as usize;
            segment.rows().get(rows.clone())?;
            Some(Part { segment, rows, block, words, offset: 0, first: 0, layer: 0 })
        };
        let parts = entries.into_iter().filter_map(part).collect();
        if let Some(Verified { now, .. }) = verified.filter(|verified| verified.now != verified.before) {
            let _ = self.put(VERIFIED, cast_slice(&now));
        }
        Some(Index::of(parts, Arc::new(Standings::unsettled(repeated))))
    }

    /// Makes `index` the stored one, unless another process is at it, or it is no longer the latest.
    pub fn store(&self, index: &Index, is_latest: impl FnOnce() -> bool) -> Result<()> {
        // What follows the last large part is quicker to build again.
        let Some(last) = index.parts.iter().rposition(|part| part.block.length() >= SMALL) else { return Ok(()) };
        let parts = &index.parts[..=last];
        // A purge must not be undone by a process that read the notes before it.
        let Some(_lock) = Lock::if_free(&self.lock_path())?.filter(|_| is_latest()) else { return Ok(()) };
        let stored = self.segment_files().cannot("read", self.folder)?;
        let name_of = |part: &Part| name(part.segment.summary.fingerprint);
        let missing: Vec<_> = parts.iter().filter(|part| !stored.contains(&name_of(part))).collect();
        // The rest of a sliced segment is the words of removed notes, which may have been purged since.
        if missing.iter().any(|part| part.is_slice()) {
            return Ok(());
        }
        let entry = |part: &Part| Entry {
            segment: part.segment.summary.fingerprint,
            first_row: part.rows.start as u32,
            end_row: part.rows.end as u32,
            words: part.words,
            block: part.block,
        };
        let repeated = index.standings.repeated.iter().copied().collect();
        let manifest = Manifest { entries: parts.iter().map(entry).collect(), repeated };
        let wanted: foldhash::HashSet<_> = parts.iter().map(name_of).collect();
        let write = || {
            missing.iter().try_for_each(|part| self.put(&name_of(part), part.segment.bytes()))?;
            self.put(MANIFEST, &manifest.bytes())?;
            stored.difference(&wanted).try_for_each(|name| fs::remove_file(self.folder.join(name)))
        };
        write().cannot("write the index in", self.folder)
    }

    /// No fsync: a file that a crash damages fails its checksum. No rename over another, which ext4 takes for one.
    fn put(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.folder.join(name);
        if !name.ends_with(EXTENSION) {
            let mut file = disk::open_private(&path, false)?;
            return file.write_all(bytes).and_then(|()| file.set_len(bytes.len() as u64));
        }
        // A segment may be mapped, so it is never written in place.
        let temporary = self.folder.join(format!("new.{EXTENSION}"));
        let _ = fs::remove_file(&temporary);
        disk::open_private(&temporary, false)?.write_all(bytes)?;
        fs::rename(temporary, path)
    }

    fn segment_files(&self) -> io::Result<foldhash::HashSet<String>> {
        let names = fs::read_dir(self.folder)?.flatten().filter_map(|entry| entry.file_name().into_string().ok());
        Ok(names.filter(|name| name.ends_with(EXTENSION)).collect())
    }

    /// Whether a stored segment has one of these contents. One that cannot be read might.
    pub fn may_hold(&self, digests: &[u64]) -> bool {
        let holds = |segment: Segment| digests.iter().any(|&digest| !segment.rows_with_digest(digest).is_empty());
        let names = self.segment_files().unwrap_or_default();
        names.iter().any(|name| self.open_segment(&self.folder.join(name), None).is_none_or(holds))
    }

    /// Removes all that has words of the notes. The caller holds the lock.
    pub fn erase(&self) -> Result<()> {
        let erase = || {
            self.segment_files()?.iter().try_for_each(|name| fs::remove_file(self.folder.join(name)))?;
            self.put(MANIFEST, &[])
        };
        erase().cannot("erase the index in", self.folder)
    }
}
