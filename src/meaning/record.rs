//! Which model is installed, and loading it once per process.

use super::{Model, damaged};
use crate::{
    disk::{self, Signature},
    error::{IoContext, Result},
};
use serde::{Deserialize, Serialize};
use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
};

/// Vectors can be compared only within one space.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Space {
    pub fingerprint: u32,
    pub dimensions: usize,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub name: String,
    pub folder: PathBuf,
    pub space: Space,
    pub(super) baseline: f32,
    pub(super) files: Vec<ModelFile>,
    /// What we fetched ourselves, and so may remove from the shared cache.
    pub(super) downloaded: Vec<PathBuf>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct ModelFile {
    pub path: PathBuf,
    pub checksum: u32,
    length: u64,
    modified: u64,
}

/// Passes the file to `consume` piece by piece.
pub(super) fn stream(path: &Path, mut consume: impl FnMut(&[u8])) -> Result<()> {
    let (mut file, mut buffer) = (File::open(path).cannot("read", path)?, vec![0; 1 << 18]);
    loop {
        match file.read(&mut buffer).cannot("read", path)? {
            0 => return Ok(()),
            length => consume(&buffer[..length]),
        }
    }
}

impl ModelFile {
    pub fn of(path: PathBuf) -> Result<Self> {
        let signature = Signature::of(&path.metadata().cannot("read", &path)?);
        let mut checksum = crc32fast::Hasher::new();
        stream(&path, |bytes| checksum.update(bytes))?;
        Ok(Self { path, checksum: checksum.finalize(), length: signature.length, modified: signature.modified })
    }

    fn verify(&self, thoroughly: bool) -> Result<()> {
        let now = Signature::at(&self.path).ok_or_else(|| damaged(format!("{} is missing", self.path.display())))?;
        let is_untouched = !thoroughly && now.modified == self.modified;
        if now.length == self.length && (is_untouched || Self::of(self.path.clone())?.checksum == self.checksum) {
            return Ok(());
        }
        Err(damaged(format!("{} has changed since it was installed", self.path.display())))
    }
}

impl Record {
    /// Unless `thoroughly`, a file with its recorded size and time is not read.
    pub fn verify(&self, thoroughly: bool) -> Result<()> {
        self.files.iter().try_for_each(|file| file.verify(thoroughly))
    }
}

struct Loaded {
    record: Record,
    signatures: Vec<Option<Signature>>,
    model: Result<Arc<Model>>,
}

pub struct Models {
    pub(super) data_folder: PathBuf,
    loaded: Mutex<Option<Loaded>>,
}

impl Models {
    pub fn new(data_folder: &Path) -> Arc<Self> {
        Arc::new(Self { data_folder: data_folder.to_owned(), loaded: Mutex::default() })
    }

    pub(super) fn record_path(&self) -> PathBuf {
        self.data_folder.join("model.json")
    }

    /// The model's tokenizer, converted once to the form that loads quickly.
    pub(super) fn tokenizer_path(&self) -> PathBuf {
        self.data_folder.join("model-tokenizer.json")
    }

    pub fn is_installed(&self) -> bool {
        self.record_path().exists()
    }

    pub fn record(&self) -> Result<Option<Record>> {
        disk::load_table(&self.record_path()).map_err(|error| damaged(error.cause))
    }

    /// The installed model, if any. It follows installs, removals and damage while the process runs.
    pub fn load(&self) -> Result<Option<Arc<Model>>> {
        let mut loaded = self.loaded.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(record) = self.record()? else {
            *loaded = None;
            return Ok(None);
        };
        let signatures: Vec<_> = record.files.iter().map(|file| Signature::at(&file.path)).collect();
        loaded.take_if(|old| old.record != record || old.signatures != signatures);
        let loaded = loaded.get_or_insert_with(|| {
            let load = |()| Model::load(&record.folder, &self.tokenizer_path(), record.space, record.baseline);
            Loaded { model: record.verify(false).and_then(load).map(Arc::new), record, signatures }
        });
        loaded.model.clone().map(Some)
    }
}
