//! A text while edits are applied to it, with a record of which parts of the original they replaced.

use super::{Edit, candidates::Candidates, mismatch};
use crate::{
    error::{Error, Result},
    limits,
};
use memchr::memmem;
use std::ops::Range;

/// `length` bytes of the draft stand where the original had `replaced`.
#[derive(Clone, Copy)]
struct Patch {
    replaced: core::range::Range<usize>,
    length: usize,
}

/// An edit with LF line ends.
pub struct Plain {
    pub old: String,
    new: String,
    replace_all: bool,
}

impl From<&Edit> for Plain {
    fn from(edit: &Edit) -> Self {
        let [old, new] = [&edit.old_text, &edit.new_text].map(|text| text.replace("\r\n", "\n"));
        Self { old, new, replace_all: edit.replace_all }
    }
}

/// What an edit really changes. What its old and new text share is context, and keeps its own bytes.
pub struct Difference<'a> {
    /// Within the old text.
    removed: Range<usize>,
    pub inserted: &'a str,
}

impl Plain {
    pub fn difference(&self) -> Difference<'_> {
        let Self { old, new, .. } = self;
        let head = old.floor_char_boundary(old.bytes().zip(new.bytes()).take_while(|(a, b)| a == b).count());
        let shared_ending = old[head..].chars().rev().zip(new[head..].chars().rev()).take_while(|(a, b)| a == b);
        let tail: usize = shared_ending.map(|(character, _)| character.len_utf8()).sum();
        Difference { removed: head..old.len() - tail, inserted: &new[head..new.len() - tail] }
    }
}

pub struct Draft<'a> {
    /// With LF line ends.
    text: String,
    /// In order, and none touching another.
    patches: Vec<Patch>,
    edits: &'a [Plain],
    candidates: Candidates,
}

impl<'a> Draft<'a> {
    pub fn new(original: &str, edits: &'a [Plain]) -> Self {
        let text = original.replace("\r\n", "\n");
        let candidates = Candidates::new(text.as_bytes(), edits.iter().map(|edit| edit.old.as_bytes()).collect());
        Self { text, patches: Vec::new(), edits, candidates }
    }

    /// Where the edit with this index applies.
    fn locate(&self, index: usize) -> Result<Vec<usize>> {
        let (text, Plain { old, new, replace_all }) = (self.text.as_bytes(), &self.edits[index]);
        if old.is_empty() {
            return Err(Error::new("the old text is empty", "Quote the text to replace, or use `write_file`."));
        }
        let mut starts = self.candidates.find(index, text, old.as_bytes()).unwrap_or_else(|| {
            let mut starts: Vec<_> = memmem::find_iter(text, old).collect();
            // A second occurrence may overlap the only one found.
            if let [only] = starts[..] {
                let around = &text[only + 1..text.len().min(only + 2 * old.len())];
                starts.extend(memmem::find(around, old.as_bytes()).map(|at| only + 1 + at));
            }
            starts
        });
        match starts.len() {
            0 => return Err(mismatch::missing(&self.text, old)),
            2.. if !replace_all => return Err(mismatch::ambiguous(&self.text, &starts)),
            _ => starts.dedup_by(|start, kept| *start < *kept + old.len()),
        }
        // Checked before anything is built. Decoded text can be three times its bytes.
        let length = (text.len() - starts.len() * old.len()).saturating_add(starts.len().saturating_mul(new.len()));
        limits::EDITED.check(length / 3)?;
        Ok(starts)
    }

    /// Applies the edit with this index. They come in order.
    pub fn apply(&mut self, index: usize) -> Result<()> {
        let Difference { removed, inserted } = self.edits[index].difference();
        let mut starts = self.locate(index)?;
        if removed.is_empty() && inserted.is_empty() {
            return Ok(());
        }
        starts.iter_mut().for_each(|start| *start += removed.start);
        let change = Change { starts, removed: removed.len(), inserted: inserted.len() };
        let kept = change.starts.array_windows().map(|&[start, next]| &self.text[start + change.removed..next]);
        let replacement: String = kept.flat_map(|kept| [inserted, kept]).chain([inserted]).collect();
        self.text
            .replace_range(change.starts[0]..change.starts[change.starts.len() - 1] + change.removed, &replacement);
        self.patches = with_change(&self.patches, &change);
        self.candidates.follow(&change, self.text.as_bytes(), index + 1);
        Ok(())
    }

    /// Each replaced range of the original with LF line ends, and the text that stands there now.
    pub fn replacements(&self) -> impl Iterator<Item = (Range<usize>, &str)> {
        let mut growth = 0;
        self.patches.iter().map(move |patch| {
            let start = patch.replaced.start.strict_add_signed(growth);
            growth += patch.growth();
            (patch.replaced.into(), &self.text[start..start + patch.length])
        })
    }
}

/// At each of `starts`, so many bytes were removed and so many inserted.
pub struct Change {
    pub starts: Vec<usize>,
    pub removed: usize,
    pub inserted: usize,
}

impl Change {
    pub fn growth(&self) -> isize {
        self.inserted as isize - self.removed as isize
    }
}

impl Patch {
    fn growth(&self) -> isize {
        self.length as isize - (self.replaced.end - self.replaced.start) as isize
    }
}

/// `patches` after `change`. Those that it touches merge with it.
fn with_change(patches: &[Patch], change: &Change) -> Vec<Patch> {
    let mut merged = Vec::with_capacity(patches.len() + change.starts.len());
    let (mut patches, mut starts) = (patches.iter().peekable(), change.starts.iter().peekable());
    // How far the draft before `change` is ahead of the original, past the patches taken so far.
    let mut growth = 0;
    let place = |patch: &Patch, growth: isize| patch.replaced.start.strict_add_signed(growth);
    loop {
        let next = [patches.peek().map(|patch| place(patch, growth)), starts.peek().map(|&&start| start)];
        let Some(start) = next.into_iter().flatten().min() else { return merged };
        let (original_start, mut end, mut added) = (start.strict_sub_signed(growth), start, 0);
        loop {
            if let Some(patch) = patches.next_if(|patch| place(patch, growth) <= end) {
                end = end.max(place(patch, growth) + patch.length);
                growth += patch.growth();
            } else if let Some(start) = starts.next_if(|&&start| start <= end) {
                end = end.max(start + change.removed);
                added += change.growth();
            } else {
                break;
            }
        }
        let replaced = (original_start..end.strict_sub_signed(growth)).into();
        merged.push(Patch { replaced, length: (end - start).strict_add_signed(added) });
    }
}
