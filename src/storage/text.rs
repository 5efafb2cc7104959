//! Records in memory, for the tests of what reads a revision.

use super::{Edit, Fingerprint, Mark, Revision};
use crate::error::Result;
use std::{borrow::Cow, ops::Range, path::Path};

pub struct Text(pub Vec<u8>);

impl Revision for Text {
    fn location(&self) -> &Path {
        Path::new("text")
    }

    fn length(&self) -> u64 {
        self.0.len() as u64
    }

    fn read(&self, range: Range<u64>) -> Result<Cow<'_, [u8]>> {
        Ok(self.0[range.start as usize..range.end as usize].into())
    }

    fn fingerprint(&self) -> Result<Fingerprint> {
        Ok(Fingerprint::of(&self.0))
    }

    fn known_changes_since(&self, _: &Mark) -> Result<Option<Vec<Edit>>> {
        Ok(None)
    }

    fn changes_since(&self, mark: &Mark) -> Result<Vec<Edit>> {
        Ok(mark.edits_to(&self.0))
    }

    fn is_latest(&self) -> bool {
        true
    }
}
