//! The notes file at one moment, and how it has changed, whoever changed it.

use super::{NotesFile, seal::Evidence, source::Source};
use crate::{
    error::Result,
    format,
    storage::{Edit, Fingerprint, Mark, Revision},
};
use std::{borrow::Cow, cell::Cell, ops::Range, path::Path};

/// Smaller files are checked byte for byte on every call.
pub(super) const ALWAYS_CHECKED: u64 = 128 << 10;

pub(super) struct FileRevision<'a> {
    pub file: &'a NotesFile,
    pub source: Source,
    fingerprint: Cell<Option<Fingerprint>>,
}

impl<'a> FileRevision<'a> {
    pub fn open(file: &'a NotesFile) -> Result<Self> {
        let source = Source::open(&file.path)?;
        let signature = source.signature.filter(|_| source.length() > ALWAYS_CHECKED);
        let sealed = signature.and_then(|signature| file.seals.fingerprint(signature));
        Ok(Self { file, fingerprint: sealed.filter(|sealed| sealed.length == source.length()).into(), source })
    }

    /// Finds the fingerprint by reading every byte.
    pub fn measure(&self) -> Result<Fingerprint> {
        let fingerprint = self.source.fingerprint(0..self.length(), |_| Ok(()))?;
        self.fingerprint.set(Some(fingerprint));
        let is_sealable = self.source.is_settled && self.length() > ALWAYS_CHECKED;
        if let Some(signature) = self.source.signature.filter(|_| is_sealable && self.is_latest()) {
            self.file.seals.set(signature, fingerprint, Evidence::Read);
        }
        Ok(fingerprint)
    }

    /// If the file has only grown by whole records, the fingerprints prove it and the new bytes are all there is to read.
    fn growth_since(&self, mark: &Mark) -> Result<Option<Edit>> {
        let (end, length) = (mark.fingerprint.length, self.length());
        let Some(last) = mark.blocks.last() else { return Ok(Some(Edit { old: 0..0, length })) };
        if end >= length || !last.ends_line() {
            return Ok(None);
        }
        let tail = self.read(end..length)?;
        let has_grown =
            format::starts_stamped(&tail) && mark.fingerprint.then(Fingerprint::of(&tail)) == self.fingerprint()?;
        Ok(has_grown.then_some(Edit { old: end..end, length: length - end }))
    }
}

impl Revision for FileRevision<'_> {
    fn location(&self) -> &Path {
        &self.source.path
    }

    fn length(&self) -> u64 {
        self.source.length()
    }

    fn read(&self, range: Range<u64>) -> Result<Cow<'_, [u8]>> {
        self.source.read(range)
    }

    fn fingerprint(&self) -> Result<Fingerprint> {
        self.fingerprint.get().map_or_else(|| self.measure(), Ok)
    }

    fn known_changes_since(&self, mark: &Mark) -> Result<Option<Vec<Edit>>> {
        let now = self.fingerprint()?;
        if now == mark.fingerprint {
            return Ok(Some(Vec::new()));
        }
        match self.file.edits_between(mark.fingerprint, now) {
            Some(edits) => Ok(Some(edits)),
            None => Ok(self.growth_since(mark)?.map(|edit| vec![edit])),
        }
    }

    fn changes_since(&self, mark: &Mark) -> Result<Vec<Edit>> {
        Ok(mark.edits_to(&self.read_all()?))
    }

    fn is_latest(&self) -> bool {
        self.source.is_current()
    }
}
