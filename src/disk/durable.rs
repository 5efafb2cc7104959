//! Changing a file so that a crash leaves its old content or its new.

use super::{Signature, create_private_folder, not_a_file, open_folder, parent, paths};
use crate::error::{Error, IoContext, Result};
use cap_std::fs::Dir;
use std::{
    ffi::OsStr,
    fs::{self, File},
    io::{self, Seek, SeekFrom, Write},
    path::Path,
    time::{Duration, Instant},
};

pub const TEMPORARY_SUFFIX: &str = ".mcp-memory-tmp";

/// Whether to open a file for [`append`] in append mode. On Windows, such a handle could not take a write back.
pub const APPEND_MODE: bool = cfg!(unix);

/// The new content of a file, written beside it. Dropping it uncommitted leaves no trace.
pub struct Replacement<'a> {
    folder: &'a Dir,
    temporary: &'a OsStr,
    pub file: File,
}

impl<'a> Replacement<'a> {
    /// Takes the mode and owner of `like`; without it, the file is `private` or follows the umask.
    pub fn begin(
        folder: &'a Dir,
        temporary: &'a OsStr,
        like: Option<&fs::Metadata>,
        private: bool,
    ) -> io::Result<Self> {
        let mut options = cap_std::fs::OpenOptions::new();
        options.write(true).create_new(true);
        if private || like.is_some() {
            #[cfg(unix)]
            cap_std::fs::OpenOptionsExt::mode(&mut options, 0o600);
        }
        let _ = folder.remove_file(temporary);
        let this = Self { folder, temporary, file: folder.open_with(temporary, &options)?.into_std() };
        if let Some(like) = like {
            if like.permissions().readonly() {
                return Err(io::ErrorKind::PermissionDenied.into());
            }
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                let _ = fchown(&this.file, Some(like.uid()), Some(like.gid()))
                    .or_else(|_| fchown(&this.file, None, Some(like.gid())));
            }
            this.file.set_permissions(like.permissions())?;
        }
        Ok(this)
    }

    /// Renames over `name` once the content is on disk. Does nothing, and says so, unless `unchanged` holds.
    pub fn commit(self, name: &OsStr, unchanged: impl Fn() -> bool) -> io::Result<bool> {
        Ok(self.rename(name, unchanged)? && sync_folder(self.folder).map(|()| true)?)
    }

    fn rename(&self, name: &OsStr, unchanged: impl Fn() -> bool) -> io::Result<bool> {
        #[cfg(target_os = "linux")]
        let _ = self.folder.open(name).and_then(|old| copy_attributes(&old.into_std(), &self.file));
        self.file.sync_all()?;
        let start = Instant::now();
        loop {
            if !unchanged() {
                return Ok(false);
            }
            match self.folder.rename(self.temporary, self.folder, name) {
                // Windows refuses while another program, such as a virus scanner, has the file open.
                Err(_) if cfg!(windows) && start.elapsed() < Duration::from_secs(3) => {
                    std::thread::sleep(Duration::from_millis(2));
                }
                #[cfg(windows)]
                Err(error) => return Err(sharing_violation(self.folder, name).unwrap_or(error)),
                renamed => return renamed.map(|()| true),
            }
        }
    }
}

/// Windows answers a rename over an open file with "access denied". Asking for the file alone tells the two apart.
#[cfg(windows)]
fn sharing_violation(folder: &Dir, name: &OsStr) -> Option<io::Error> {
    let mut alone = cap_std::fs::OpenOptions::new();
    cap_std::fs::OpenOptionsExt::share_mode(alone.read(true), 0);
    folder.open_with(name, &alone).err().filter(crate::error::is_in_use)
}

/// Access control lists are extended attributes. Without its list, a file's group would gain the list's rights.
#[cfg(target_os = "linux")]
fn copy_attributes(from: &File, to: &File) -> io::Result<()> {
    use rustix::fs::{XattrFlags, fgetxattr, flistxattr, fsetxattr};
    let (mut names, mut value) = (vec![0u8; 4096], vec![0u8; 1 << 16]);
    let length = flistxattr(from, &mut names[..])?;
    for name in
        names[..length].split(|&byte| byte == 0).filter(|name| !name.is_empty() && *name != b"security.capability")
    {
        let _ = fgetxattr(from, name, &mut value[..])
            .and_then(|length| fsetxattr(to, name, &value[..length], XattrFlags::empty()));
    }
    Ok(())
}

impl Drop for Replacement<'_> {
    fn drop(&mut self) {
        let _ = self.folder.remove_file(self.temporary);
    }
}

/// Makes a new or renamed entry durable. Windows has no such call.
pub fn sync_folder(folder: &Dir) -> io::Result<()> {
    if cfg!(windows) {
        return Ok(());
    }
    match folder.open(".").and_then(|handle| handle.sync_all()) {
        Err(error) if matches!(error.kind(), io::ErrorKind::InvalidInput | io::ErrorKind::Unsupported) => Ok(()),
        synced => synced,
    }
}

/// Atomically replaces the file at `path`, keeping its mode and any symlink to it. The caller holds a lock.
pub fn replace(path: &Path, pieces: &[&[u8]], unchanged: impl Fn() -> bool) -> Result<()> {
    let write = |file: &mut File| pieces.iter().try_for_each(|piece| file.write_all(piece)).cannot("write", path);
    replace_with(path, write, unchanged, |(), _| {})
}

/// The same, with what `write` writes. `announce` gets its result and the new signature as soon as others see the file.
pub fn replace_with<T>(
    path: &Path,
    write: impl FnOnce(&mut File) -> Result<T>,
    unchanged: impl Fn() -> bool,
    announce: impl FnOnce(T, Signature),
) -> Result<()> {
    let real = paths::resolve(path).cannot("write", path)?;
    let name = real.file_name().ok_or_else(|| not_a_file(path))?;
    let temporary = paths::with_suffix(Path::new(name), TEMPORARY_SUFFIX);
    let folder =
        create_private_folder(parent(&real)).and_then(|()| open_folder(parent(&real))).cannot("write", path)?;
    let old = fs::metadata(&real).ok();
    let mut new = Replacement::begin(&folder, temporary.as_os_str(), old.as_ref(), true).cannot("write", path)?;
    let written = write(&mut new.file)?;
    if !new.rename(name, unchanged).cannot("write", path)? {
        return Err(Error::raced(path));
    }
    if let Ok(metadata) = new.file.metadata() {
        announce(written, Signature::of(&metadata));
    }
    sync_folder(&folder).cannot("write", path)
}

/// Appends durably. A failed write is taken back, so that a refused change does not appear later.
pub fn append(mut file: &File, path: &Path, bytes: &[u8], before_sync: impl FnOnce()) -> Result<()> {
    let length = file.seek(SeekFrom::End(0)).cannot("write", path)?;
    let written = file.write_all(bytes).and_then(|()| {
        before_sync();
        file.sync_data()?;
        if length == 0 { sync_folder(&open_folder(parent(path))?) } else { Ok(()) }
    });
    if written.is_err()
        && file.metadata().is_ok_and(|now| now.len() <= length + bytes.len() as u64)
        && let Err(error) = file.set_len(length)
    {
        log::warn!("cannot take back a failed write to {}: {error}", path.display());
    }
    written.cannot("write", path)
}
