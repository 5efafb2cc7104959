//! File primitives: locks, durable changes, private folders and real paths.

mod derived;
mod durable;
mod lock;
pub mod paths;
mod side_files;
mod signature;
mod table;

pub use derived::DerivedFolder;
pub use durable::{APPEND_MODE, Replacement, TEMPORARY_SUFFIX, append, replace, replace_with, sync_folder};
pub use lock::Lock;
pub use side_files::SideFiles;
pub use signature::Signature;
pub use table::{change_table, load_table, store_table};

use crate::error::{Error, IoContext, Result};
use cap_std::{ambient_authority, fs::Dir};
use std::{
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom},
    path::Path,
};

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

pub fn open_folder(path: &Path) -> io::Result<Dir> {
    Dir::open_ambient_dir(path, ambient_authority())
}

/// Whether the file has hard links.
pub fn has_other_names(path: &Path) -> bool {
    let metadata = File::open(path).and_then(|file| cap_std::fs::File::from_std(file).metadata());
    metadata.is_ok_and(|metadata| cap_fs_ext::MetadataExt::nlink(&metadata) > 1)
}
