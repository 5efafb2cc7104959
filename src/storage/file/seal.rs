//! A seal says that the file with one signature has one fingerprint, which spares every process reading it.

use crate::{
    disk::{self, DerivedFolder, Signature},
    storage::Fingerprint,
};
use bytemuck::{Pod, Zeroable};
use std::{
    io::Write,
    sync::{Mutex, MutexGuard, PoisonError},
};

const NAME: &str = "seal";

#[derive(Clone, Copy, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
struct Seal {
    signature: Signature,
    fingerprint: Fingerprint,
}

/// Why a seal is believed.
#[derive(Clone, Copy, PartialEq, Eq, Default)]
pub enum Evidence {
    /// The file was read after its signature had settled.
    #[default]
    Read,
    /// This process wrote it. An edit of equal size in the same tick of the clock would have gone unnoticed.
    Written,
}

#[derive(Default)]
struct Latest {
    seal: Seal,
    evidence: Evidence,
}

pub struct Seals {
    folder: DerivedFolder,
    latest: Mutex<Latest>,
}

impl Seals {
    pub fn new(folder: DerivedFolder) -> Self {
        Self { folder, latest: Mutex::default() }
    }

    fn latest(&self) -> MutexGuard<'_, Latest> {
        self.latest.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn fingerprint(&self, signature: Signature) -> Option<Fingerprint> {
        let known = self.latest().seal;
        if known.signature == signature {
            return Some(known.fingerprint);
        }
        let bytes = disk::read_if_present(&self.folder.path().join(NAME)).ok()??;
        let seal = bytemuck::try_pod_read_unaligned::<Seal>(&bytes).ok().filter(|seal| seal.signature == signature)?;
        let mut latest = self.latest();
        // A commit of this process may have come in between.
        if latest.seal == known {
            *latest = Latest { seal, evidence: Evidence::Read };
        }
        Some(seal.fingerprint)
    }

    pub fn set(&self, signature: Signature, fingerprint: Fingerprint, evidence: Evidence) {
        let seal = Seal { signature, fingerprint };
        *self.latest() = Latest { seal, evidence };
        let file = disk::open_private(&self.folder.path().join(NAME), false);
        if let Err(error) = file.and_then(|mut file| file.write_all(bytemuck::bytes_of(&seal))) {
            log::debug!("cannot seal the notes: {error}");
        }
    }

    pub fn clear(&self) {
        if self.latest().seal != Seal::default() {
            self.set(Signature::default(), Fingerprint::default(), Evidence::Read);
        }
    }

    pub fn is_provisional(&self) -> bool {
        self.latest().evidence == Evidence::Written
    }

    pub fn folder(&self) -> &DerivedFolder {
        &self.folder
    }
}
