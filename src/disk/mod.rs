//! Durable file primitives: locks, atomic replacement, private folders and real paths.

pub mod paths;
mod signature;

pub use signature::Signature;

use crate::error::{Error, IoContext, Result};
use cap_std::{ambient_authority, fs::Dir};
use serde::{Serialize, de::DeserializeOwned};
use std::{
    ffi::OsStr,
    fs::{self, File, TryLockError},
    io::{self, Read, Seek, SeekFrom, Write},
    path::Path,
    sync::mpsc,
    time::{Duration, Instant},
};

const LOCK_TIMEOUT: Duration = Duration::from_secs(10);

pub fn create_private_folder(path: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

/// Opens a file to read and write, creating it and its parents for this user alone.
pub fn open_private(path: &Path, append: bool) -> io::Result<File> {
    let mut options = File::options();
    options.read(true).write(true).append(append).create(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    match options.open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            create_private_folder(parent(path))?;
            options.open(path)
        }
        opened => opened,
    }
}

pub fn parent(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// The file's bytes, or nothing if it does not exist.
pub fn read_if_present(path: &Path) -> Result<Option<Vec<u8>>> {
    match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Ok(metadata) if !metadata.is_file() => Err(not_a_file(path)),
        _ => fs::read(path).map(Some).cannot("read", path),
    }
}

pub fn not_a_file(path: &Path) -> Error {
    Error::new(format!("{} is not a regular file", path.display()), "Name a file, not a folder or a device.")
}

pub fn read_range(mut file: &File, start: u64, length: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(length);
    file.seek(SeekFrom::Start(start))?;
    file.take(length as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// An exclusive lock on a side file that is never deleted. The system frees it if the process dies.
pub struct Lock(#[expect(dead_code, reason = "closing the file frees the lock")] File);

impl Lock {
    pub fn wait(path: &Path) -> Result<Self> {
        Self::within(path, LOCK_TIMEOUT)?.ok_or_else(|| {
            Error::new(
                format!("another process has held the lock {} for {LOCK_TIMEOUT:?}", path.display()),
                "Nothing was changed. Try again, or end the stuck process.",
            )
        })
    }

    pub fn if_free(path: &Path) -> Option<Self> {
        Self::within(path, Duration::ZERO).ok().flatten()
    }

    fn within(path: &Path, timeout: Duration) -> Result<Option<Self>> {
        let file = open_private(path, false).cannot("open the lock", path)?;
        match file.try_lock() {
            Ok(()) => return Ok(Some(Self(file))),
            Err(TryLockError::Error(error)) => return Err(Error::io("lock", path, &error)),
            Err(TryLockError::WouldBlock) if timeout.is_zero() => return Ok(None),
            Err(TryLockError::WouldBlock) => {}
        }
        // Polling would let busy writers starve us. A thread queues instead, and lets go if we have given up.
        let (sender, receiver) = mpsc::sync_channel(0);
        std::thread::Builder::new()
            .spawn(move || sender.send(file.lock().map(|()| Self(file))))
            .cannot("lock", path)?;
        receiver.recv_timeout(timeout).ok().transpose().cannot("lock", path)
    }
}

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
                renamed => return renamed.and_then(|()| sync_folder(self.folder)).map(|()| true),
            }
        }
    }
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

pub fn open_folder(path: &Path) -> io::Result<Dir> {
    Dir::open_ambient_dir(path, ambient_authority())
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
    let real = paths::resolve(path).cannot("write", path)?;
    let name = real.file_name().ok_or_else(|| not_a_file(path))?;
    let temporary = paths::with_suffix(Path::new(name), TEMPORARY_SUFFIX);
    let write = || {
        create_private_folder(parent(&real))?;
        let folder = open_folder(parent(&real))?;
        let mut new = Replacement::begin(&folder, temporary.as_os_str(), fs::metadata(&real).ok().as_ref(), true)?;
        pieces.iter().try_for_each(|piece| new.file.write_all(piece))?;
        new.commit(name, unchanged)
    };
    if write().cannot("write", path)? { Ok(()) } else { Err(Error::raced(path)) }
}

pub const TEMPORARY_SUFFIX: &str = ".mcp-memory-tmp";

/// Appends durably. A failed write is taken back, so that a refused change does not appear later.
pub fn append(mut file: &File, path: &Path, bytes: &[u8], before_sync: impl FnOnce()) -> Result<()> {
    let length = file.metadata().cannot("write", path)?.len();
    let written = file.write_all(bytes).and_then(|()| {
        before_sync();
        file.sync_data()?;
        if length == 0 { sync_folder(&open_folder(parent(path))?) } else { Ok(()) }
    });
    if written.is_err() && file.metadata().is_ok_and(|now| now.len() <= length + bytes.len() as u64) {
        let _ = File::options().write(true).open(path).and_then(|file| file.set_len(length));
    }
    written.cannot("write", path)
}

/// Reads one of our own small JSON tables.
pub fn load_table<T: DeserializeOwned + Default>(path: &Path) -> Result<T> {
    let Some(bytes) = read_if_present(path)? else { return Ok(T::default()) };
    let text = crate::text::decode(&bytes).map_err(|error| error.at(path.display()))?;
    serde_json::from_str(&text)
        .map_err(|error| Error::new(format!("{} is damaged: {error}", path.display()), "Repair it, or move it away."))
}

/// Changes one of our own small JSON tables under its lock.
pub fn change_table<T, R>(path: &Path, change: impl FnOnce(&mut T) -> Result<R>) -> Result<R>
where
    T: DeserializeOwned + Serialize + Default,
{
    let _lock = Lock::wait(&paths::with_suffix(path, ".lock"))?;
    let mut table = load_table(path)?;
    let result = change(&mut table)?;
    let json = serde_json::to_vec_pretty(&table)?;
    replace(path, &[&json, b"\n"], || true)?;
    Ok(result)
}
