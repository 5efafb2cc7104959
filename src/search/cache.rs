//! The folder of derived data for one notes file. Anything in it may vanish or be damaged at any time,
//! so failures here only cost time.

use super::segment::Segment;
use crate::{
    disk::{self, Lock, Signature},
    error::{IoContext, Result},
};
use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

const MANIFEST: &str = "segments";
const SEAL: &str = "seal";
const EXTENSION: &str = "seg";

pub struct Cache {
    pub folder: PathBuf,
    /// Truncating a mapped file would crash a server, and Windows cannot delete one.
    pub may_map: bool,
}

/// Says that the notes file with this signature has this checksum, which spares other processes reading it.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Seal {
    signature: Signature,
    checksum: u64,
}

fn name(segment: &Segment) -> String {
    format!("{:08x}-{}.{EXTENSION}", segment.summary.checksum, segment.summary.length)
}

fn read_segment(path: &Path, may_map: bool) -> Option<Segment> {
    let size = fs::metadata(path).ok().filter(fs::Metadata::is_file)?.len();
    Segment::read(File::open(path).ok()?, size, may_map)
}

impl Cache {
    pub fn lock_path(&self) -> PathBuf {
        self.folder.join("lock")
    }

    fn read(&self, name: &str) -> Vec<u8> {
        disk::read_if_present(&self.folder.join(name)).ok().flatten().unwrap_or_default()
    }

    pub(super) fn sealed_checksum(&self, signature: Signature) -> Option<u32> {
        let seal: Seal = bytemuck::try_pod_read_unaligned(&self.read(SEAL)).ok()?;
        (seal.signature == signature).then_some(seal.checksum as u32)
    }

    pub(super) fn seal(&self, signature: Signature, checksum: u32) {
        let seal = Seal { signature, checksum: checksum.into() };
        let _ = disk::open_private(&self.folder.join(SEAL), false)
            .and_then(|mut file| file.write_all(bytemuck::bytes_of(&seal)));
    }

    /// The stored segments in file order, taken from `loaded` where it has them. Damaged ones are removed.
    pub(super) fn load(&self, loaded: &[Arc<Segment>]) -> Vec<Arc<Segment>> {
        let load = |wanted: &str| {
            loaded.iter().find(|segment| name(segment) == wanted).cloned().or_else(|| {
                let path = self.folder.join(Path::new(wanted).file_name()?);
                let segment = read_segment(&path, self.may_map).filter(|segment| name(segment) == wanted);
                if segment.is_none() && path.extension()? == EXTENSION {
                    let _ = fs::remove_file(path);
                }
                segment.map(Arc::new)
            })
        };
        String::from_utf8_lossy(&self.read(MANIFEST)).lines().filter_map(load).collect()
    }

    /// Makes `segments` the stored index, unless another process is at it or they are out of date.
    pub(super) fn store(&self, segments: &[&Segment], is_current: impl FnOnce() -> bool) -> io::Result<()> {
        let Some(_lock) = Lock::if_free(&self.lock_path()).ok().flatten().filter(|_| is_current()) else {
            return Ok(());
        };
        let names: Vec<_> = segments.iter().map(|segment| name(segment)).collect();
        for (segment, name) in segments.iter().zip(&names).filter(|(_, name)| !self.folder.join(name).exists()) {
            self.put(name, |file| file.write_all(segment.bytes()))?;
        }
        self.put(MANIFEST, |file| file.write_all(names.join("\n").as_bytes()))?;
        self.remove_segments_except(&names)
    }

    /// No fsync: a file that a crash damages fails its checksum.
    fn put(&self, name: &str, write: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
        let temporary = self.folder.join(format!("new.{EXTENSION}"));
        let _ = fs::remove_file(&temporary);
        write(&mut disk::open_private(&temporary, false)?)?;
        fs::rename(temporary, self.folder.join(name))
    }

    fn remove_segments_except(&self, kept: &[String]) -> io::Result<()> {
        for entry in fs::read_dir(&self.folder)? {
            let name = entry?.file_name().to_string_lossy().into_owned();
            if name.ends_with(EXTENSION) && !kept.contains(&name) {
                fs::remove_file(self.folder.join(name))?;
            }
        }
        Ok(())
    }

    /// Removes every stored segment. The caller holds the lock.
    pub fn erase(&self) -> Result<()> {
        self.remove_segments_except(&[]).cannot("erase the index in", &self.folder)
    }
}
