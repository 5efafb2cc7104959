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
        let has_coarse_clock = self.changed.is_multiple_of(10_000_000);
        let tick = if has_coarse_clock { Duration::from_secs(2) } else { Duration::from_millis(20) };
        nanos(SystemTime::now()).abs_diff(self.changed) > tick.as_nanos() as u64
    }

    /// Gives a file that we just wrote a time off the system's tick, which settles its signature at once.
    pub fn stamp(file: &std::fs::File) -> Option<Self> {
        // An odd multiple of 100 ns: NTFS can hold it and coarser file systems cannot.
        let time = ((nanos(SystemTime::now()) / 100) | 1) * 100;
        file.set_modified(UNIX_EPOCH + Duration::from_nanos(time)).ok()?;
        Some(Self::of(&file.metadata().ok()?)).filter(|signature| signature.modified == time)
    }
}
