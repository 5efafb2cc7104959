//! The folder for what is derived from one notes file. Anything in it may vanish or be damaged at any time.

use super::{open_private, paths, read_if_present};
use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

const SOURCE: &str = "source";

#[derive(Clone)]
pub struct DerivedFolder {
    all: PathBuf,
    notes: PathBuf,
    /// Found on first use, since that takes the file system.
    path: Arc<OnceLock<PathBuf>>,
}

impl DerivedFolder {
    pub fn new(data_folder: &Path, notes: &Path) -> Self {
        Self { all: data_folder.join("index"), notes: notes.to_owned(), path: Arc::default() }
    }

    pub fn path(&self) -> &Path {
        self.path.get_or_init(|| self.all.join(paths::key(&paths::real_or_same(&self.notes))))
    }

    /// Notes which file the folder is for, so that a purge finds its history after the file has moved.
    pub fn record_source(&self) {
        let record = self.path().join(SOURCE);
        if !record.exists() {
            let source = paths::real_or_same(&self.notes).to_string_lossy().into_owned();
            if let Err(error) = open_private(&record, false).and_then(|mut file| file.write_all(source.as_bytes())) {
                log::debug!("cannot write {}: {error}", record.display());
            }
        }
    }

    /// The folders of all other notes files, present or past.
    pub fn others(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(&self.all).into_iter().flatten().flatten();
        entries.map(|entry| entry.path()).filter(|folder| folder != self.path() && folder.is_dir()).collect()
    }

    /// The notes file that `folder` is for, if it says.
    pub fn source_of(folder: &Path) -> Option<PathBuf> {
        Some(String::from_utf8(read_if_present(&folder.join(SOURCE)).ok()??).ok()?.into())
    }
}
