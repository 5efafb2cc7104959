//! Telling, without reading it, that a file has not changed.

use std::{
    fs::Metadata,
    path::Path,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Signature {
    pub length: u64,
    /// Nanoseconds since the epoch.
    pub modified: u64,
    changed: u64,
    identity: u64,
}

fn nanos(time: SystemTime) -> u64 {
    time.duration_since(UNIX_EPOCH).map_or(0, |since| since.as_nanos() as u64)
}

impl Signature {
    pub fn of(metadata: &Metadata) -> Self {
        let modified = metadata.modified().map_or(0, nanos);
        #[cfg(unix)]
        let (changed, identity) = {
            use std::os::unix::fs::MetadataExt;
            let seconds = (metadata.ctime() as u64).wrapping_mul(1_000_000_000);
            (seconds.wrapping_add(metadata.ctime_nsec() as u64), metadata.ino())
        };
        #[cfg(not(unix))]
        let (changed, identity) = (modified, metadata.created().map_or(0, nanos));
        Self { length: metadata.len(), modified, changed, identity }
    }

    pub fn at(path: &Path) -> Option<Self> {
        std::fs::metadata(path).ok().map(|metadata| Self::of(&metadata))
    }

    /// Whether any later write must change the signature. File times tick coarsely, so a second write
    /// within the tick of the last one can leave it the same.
    pub fn is_settled(&self) -> bool {
        let tick = if self.has_fine_clock() { Duration::from_millis(20) } else { Duration::from_secs(2) };
        nanos(SystemTime::now()).abs_diff(self.changed) > tick.as_nanos() as u64
    }

    /// FAT and some network file systems count in seconds.
    pub fn has_fine_clock(&self) -> bool {
        !self.changed.is_multiple_of(10_000_000)
    }

    pub fn is_same_file(&self, other: &Self) -> bool {
        self.identity == other.identity
    }
}
