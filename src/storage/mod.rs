//! Where records are kept. Every storage presents them as one text in the format of the notes file.
//!
//! A reader takes a [`Revision`] and asks what has changed since the [`Mark`] that it knows. A writer begins a
//! [`Transaction`] and commits once.

mod file;
mod mark;
#[cfg(test)]
mod text;

pub use file::{NotesFile, Sharing};
pub use mark::{Block, Edit, Fingerprint, Mark};
#[cfg(test)]
pub use text::Text;

use crate::{
    cancel::Cancel,
    error::Result,
    format::{self, Note, Past},
};
use std::{borrow::Cow, ops::Range, path::Path};

pub trait Storage: Send + Sync {
    /// Never waits for a transaction.
    fn revision(&self) -> Result<Box<dyn Revision + '_>>;

    /// Waits until no other transaction, in any process, is open.
    fn begin(&self, cancel: &Cancel) -> Result<Box<dyn Transaction + '_>>;

    /// Oldest first.
    fn history(&self) -> Result<Vec<Past>>;

    /// Whether copies of it may be merged, so that a deletion must leave a mark among the records.
    fn may_be_merged(&self) -> bool;

    fn usage(&self) -> Usage;

    /// Says that a revision was not what its fingerprint promised, so that the next one is checked byte for byte.
    fn distrust(&self);

    /// Whether a commit took something on trust in order to answer sooner.
    fn needs_verifying(&self) -> bool;

    /// Checks that, at leisure.
    fn verify(&self) -> Result<()>;
}

/// The records at one moment.
pub trait Revision {
    /// For messages.
    fn location(&self) -> &Path;

    fn length(&self) -> u64;

    fn read(&self, range: Range<u64>) -> Result<Cow<'_, [u8]>>;

    fn fingerprint(&self) -> Result<Fingerprint>;

    /// The changes since `mark`, if they are known without reading everything.
    fn known_changes_since(&self, mark: &Mark) -> Result<Option<Vec<Edit>>>;

    /// The changes since `mark`, by comparing its blocks with the text.
    fn changes_since(&self, mark: &Mark) -> Result<Vec<Edit>>;

    /// Whether nothing has been committed since.
    fn is_latest(&self) -> bool;

    fn read_all(&self) -> Result<Cow<'_, [u8]>> {
        self.read(0..self.length())
    }

    /// Whether the line at `start` begins a record, whatever stands above it.
    fn starts_stamped(&self, start: u64) -> Result<bool> {
        let mut length = 256;
        loop {
            let text = self.read(start..self.length().min(start + length))?;
            if text.contains(&b'\n') || text.contains(&b']') || start + length >= self.length() {
                return Ok(format::starts_stamped(&text));
            }
            length *= 16;
        }
    }
}

pub trait Transaction {
    /// What the transaction changes.
    fn base(&self) -> &dyn Revision;

    /// Durable when it returns. The history comes first, and the records change all at once or not at all.
    fn commit(&self, commit: &Commit) -> Result<()>;

    /// Takes events out of the history for good.
    fn erase_history(&self, is_erased: &dyn Fn(&Past) -> bool) -> Result<()>;
}

/// In bytes.
pub struct Usage {
    pub notes: u64,
    pub history: u64,
}

#[derive(Default)]
pub struct Commit {
    pub history: Vec<Past>,
    /// In any order. No two have the same span.
    pub splices: Vec<Splice>,
    pub appended: Vec<Note>,
}

pub struct Splice {
    pub span: Range<u64>,
    pub replacement: Replacement,
}

pub enum Replacement {
    /// For the one record in the span. Blank lines after it stay.
    Records(Vec<Note>),
    /// For the whole span, as a person edited it.
    Text(Vec<u8>),
}
