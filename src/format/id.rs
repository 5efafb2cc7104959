//! A note's id: 60 bits of a hash, as twelve base-32 digits.

use crate::error::{Error, Result};
use std::fmt;

const DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const LENGTH: usize = 12;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct Id(u64);

impl Id {
    pub(super) fn from_hash(hash: u64) -> Self {
        Self(hash >> 4)
    }

    /// Already a hash, so tables use it as one.
    pub fn spread(self) -> u64 {
        self.0.wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }

    pub fn parse(text: &str) -> Option<Self> {
        IdPrefix::parse(text).filter(|prefix| prefix.length == LENGTH).map(|prefix| Self(prefix.bits))
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits: [u8; LENGTH] = std::array::from_fn(|at| DIGITS[(self.0 >> (5 * (LENGTH - 1 - at))) as usize & 31]);
        f.write_str(&String::from_utf8_lossy(&digits))
    }
}

impl serde::Serialize for Id {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// The beginning of an id, as a user typed it.
#[derive(Clone, Copy)]
pub struct IdPrefix {
    bits: u64,
    length: usize,
}

impl IdPrefix {
    fn parse(text: &str) -> Option<Self> {
        if !(1..=LENGTH).contains(&text.len()) {
            return None;
        }
        let bits = text.bytes().try_fold(0, |bits, digit| {
            Some(bits << 5 | DIGITS.iter().position(|&known| known == digit.to_ascii_lowercase())? as u64)
        })?;
        Some(Self { bits, length: text.len() })
    }

    /// The one id among `ids` that begins with `text`.
    pub fn find(text: &str, ids: impl IntoIterator<Item = Id>) -> Result<Id> {
        let mut found: Vec<Id> = match Self::parse(text.trim()) {
            Some(Self { bits, length }) => {
                ids.into_iter().filter(|id| id.0 >> (5 * (LENGTH - length)) == bits).collect()
            }
            None => Vec::new(),
        };
        found.sort_unstable();
        found.dedup();
        let text = crate::text::clip(text, 40);
        match found[..] {
            [id] => Ok(id),
            [] => Err(Error::new(
                format!("no note has the id {text:?}"),
                "Find the id with `search-notes` or `list-notes`.",
            )),
            _ => {
                let some: Vec<_> = found.iter().take(5).map(Id::to_string).collect();
                let cause =
                    format!("the id {text:?} is ambiguous: it begins {} ids ({})", found.len(), some.join(", "));
                Err(Error::new(cause, "Give more of the id."))
            }
        }
    }
}
