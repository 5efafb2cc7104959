//! Naming a state of the text, and describing how it differs from another.

use crate::format;
use bytemuck::{Pod, Zeroable};
use memchr::memmem;
use std::ops::Range;

/// Long enough to get past the stamp and the attributes that the notes of one import share.
const HEAD: usize = 232;
/// A block is looked for in this many places that begin as it does.
const MOST_PLACES: usize = 32;

/// Identifies a text. Those of two texts give that of both, one after the other.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Fingerprint {
    pub length: u64,
    checksum: u64,
}

impl Fingerprint {
    pub fn of(text: &[u8]) -> Self {
        Self { length: text.len() as u64, checksum: crc32fast::hash(text).into() }
    }

    pub fn then(self, next: Self) -> Self {
        let hasher = |part: Self| crc32fast::Hasher::new_with_initial_len(part.checksum as u32, part.length);
        let mut both = hasher(self);
        both.combine(&hasher(next));
        Self { length: self.length + next.length, checksum: both.finalize().into() }
    }

    pub fn file_name(self) -> String {
        format!("{:08x}-{}", self.checksum, self.length)
    }
}

/// Whole records, described so that they can be found again wherever they have moved to.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Block {
    pub fingerprint: Fingerprint,
    head: [u64; HEAD / 8],
    ends_line: u64,
}

impl Block {
    pub fn of(text: &[u8]) -> Self {
        let mut head = [0; HEAD / 8];
        let length = text.len().min(HEAD);
        bytemuck::cast_slice_mut(&mut head)[..length].copy_from_slice(&text[..length]);
        Self { fingerprint: Fingerprint::of(text), head, ends_line: text.ends_with(b"\n").into() }
    }

    pub fn length(&self) -> u64 {
        self.fingerprint.length
    }

    pub fn ends_line(&self) -> bool {
        self.ends_line != 0
    }

    /// Where it is in `text`, at `from` or later.
    fn find(&self, text: &[u8], from: usize) -> Option<usize> {
        let length = self.length() as usize;
        let head = &bytemuck::cast_slice(&self.head)[..length.min(HEAD)];
        let is_at = |&start: &usize| {
            text.get(start..start + length).is_some_and(|found| Fingerprint::of(found) == self.fingerprint)
                && format::is_boundary(text, start)
                && format::is_boundary(text, start + length)
        };
        memmem::find_iter(&text[from..], head).take(MOST_PLACES).map(|at| from + at).find(is_at)
    }
}

/// A state of the text.
#[derive(Default)]
pub struct Mark<'a> {
    pub fingerprint: Fingerprint,
    /// They cover it, in order.
    pub blocks: Vec<&'a Block>,
}

/// A stretch of an earlier text, in whose place a later one has `length` other bytes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Edit {
    pub old: Range<u64>,
    pub length: u64,
}

impl Mark<'_> {
    /// The edits, in order, that lead to `text`. Each block is either kept whole or replaced.
    pub fn edits_to(&self, text: &[u8]) -> Vec<Edit> {
        let mut edits = Vec::new();
        let (mut old, mut position) = (0..0, 0);
        for block in &self.blocks {
            let block_end = old.end + block.length();
            match block.find(text, position) {
                Some(start) => {
                    edits.push(Edit { old, length: (start - position) as u64 });
                    (old, position) = (block_end..block_end, start + block.length() as usize);
                }
                None => old.end = block_end,
            }
        }
        edits.push(Edit { old, length: (text.len() - position) as u64 });
        edits.retain(|edit| !edit.old.is_empty() || edit.length > 0);
        edits
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LINES: [&str; 3] = ["[-] one\n", "[-] two\n", "[-] six\n"];

    fn edits_to(text: &str) -> Vec<Edit> {
        let blocks = LINES.map(|line| Block::of(line.as_bytes()));
        Mark { blocks: blocks.iter().collect(), ..Mark::default() }.edits_to(text.as_bytes())
    }

    #[test]
    fn fingerprints_of_parts_give_that_of_the_whole() {
        assert_eq!(Fingerprint::of(b"ab").then(Fingerprint::of(b"cde")), Fingerprint::of(b"abcde"));
    }

    #[test]
    fn the_same_text_has_no_edits() {
        assert_eq!(edits_to(&LINES.concat()), []);
    }

    #[test]
    fn blocks_are_found_after_a_change_above_them() {
        assert_eq!(edits_to("[-] a longer one\n[-] two\n[-] six\n"), [Edit { old: 0..8, length: 17 }]);
    }

    #[test]
    fn a_block_that_a_line_may_continue_is_replaced() {
        assert_eq!(edits_to("[-] one\n[-] two\nmore\n[-] six\n"), [Edit { old: 8..16, length: 13 }]);
    }
}
