//! Exact text replacement. Every byte outside the edits stays as it was.

mod candidates;
mod draft;
mod mismatch;

use super::{Checked, Seen, binary, not_decodable, protection::SCREENED, seen::Version, unfit_character};
use crate::{
    error::{Result, retry_races},
    limits, text,
};
use draft::{Draft, Plain};
use encoding_rs::{Encoding, UTF_8};
use memchr::memmem;
use schemars::JsonSchema;
use serde::Deserialize;
use std::{ops::Range, time::Duration};

#[derive(Deserialize, JsonSchema, Clone, Debug)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Edit {
    pub old_text: String,
    pub new_text: String,
    #[serde(default)]
    pub replace_all: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Run {
    Dry,
    Real,
}

pub fn unified_diff(name: &str, before: &str, after: &str) -> String {
    let diff = similar::TextDiff::configure().timeout(Duration::from_millis(500)).diff_lines(before, after);
    diff.unified_diff().header(name, name).to_string()
}

/// Applies all of `edits` or none, and returns the diff.
pub fn edit(path: &Checked, edits: &[Edit], encoding: &'static Encoding, run: Run, seen: &Seen) -> Result<String> {
    limits::EDITS.check(edits.len())?;
    let parent = path.parent(false)?;
    let _lock = (run == Run::Real).then(|| path.lock(&parent)).transpose()?;
    retry_races(|| {
        let (file, metadata) = path.open()?;
        let (original, version) = (path.read_whole(&file, metadata.len(), &limits::EDITED)?, Version::of(&file));
        drop(file);
        path.refuse_hard_links(&parent)?;
        let (encoding, bom) = text::sniff(&original, encoding);
        if !text::is_utf16(encoding) && original.contains(&0) {
            return Err(binary(&path.shown, metadata.len()));
        }
        let before = encoding.decode_without_bom_handling_and_without_replacement(&original[bom..]);
        let before = before.ok_or_else(|| not_decodable(&path.shown, encoding))?;
        if original.len() > SCREENED || encoding != UTF_8 {
            path.screen(&before)?;
        }
        let document = Document { text: &before, bytes: &original[bom..], encoding };
        let after = document.edited(edits).map_err(|error| error.at(format!("{} is unchanged", path.shown)))?;
        limits::EDITED.check(bom + after.bytes.len())?;
        if run == Run::Real && after.text != before {
            let written = path.replace(&parent, &[&original[..bom], &after.bytes], Some(&metadata))?;
            seen.follow_change(&path.real, version, written);
        }
        Ok(unified_diff(&path.shown, &before, &after.text))
    })
}

/// A text with its bytes. Some encodings spell one character in two ways, so the text alone is not enough.
struct Document<'a> {
    text: &'a str,
    bytes: &'a [u8],
    encoding: &'static Encoding,
}

struct Edited {
    text: String,
    bytes: Vec<u8>,
}

/// Where the lines of a text end, counted as if each CRLF were an LF.
struct LineEnds {
    all: Vec<usize>,
    crlf: Vec<usize>,
}

impl LineEnds {
    fn of(text: &str) -> Self {
        let pairs = memmem::find_iter(text.as_bytes(), b"\r\n");
        let crlf: Vec<_> = pairs.enumerate().map(|(before, at)| at - before).collect();
        let mut carriage_returns = 0;
        let plain_offset = |at: usize| {
            carriage_returns += usize::from(text[..at].ends_with('\r'));
            at - carriage_returns
        };
        let newlines = memchr::memchr_iter(b'\n', if crlf.is_empty() { b"" } else { text.as_bytes() });
        Self { all: newlines.map(plain_offset).collect(), crlf }
    }

    fn real_offset(&self, offset: usize) -> usize {
        offset + self.crlf.partition_point(|&at| at < offset)
    }

    /// `text` with the line end that stands nearest after `offset`.
    fn as_neighbours(&self, text: &str, offset: usize) -> String {
        let nearest = self.all.get(self.all.partition_point(|&at| at < offset)).or(self.all.last());
        if nearest.is_some_and(|at| self.crlf.binary_search(at).is_ok()) {
            text.replace('\n', "\r\n")
        } else {
            text.into()
        }
    }
}

impl Document<'_> {
    /// LF matches CRLF, and new lines end as their neighbours do.
    fn edited(&self, edits: &[Edit]) -> Result<Edited> {
        let edits: Vec<_> = edits.iter().map(Plain::from).collect();
        let mut draft = Draft::new(self.text, &edits);
        for (index, edit) in edits.iter().enumerate() {
            let inserted = edit.difference().inserted;
            let fits = text::encode(inserted, self.encoding).ok_or_else(|| unfit_character(inserted, self.encoding));
            draft.apply(index).and(fits).map_err(|error| error.at(format!("edit {}", index + 1)))?;
        }
        let line_ends = LineEnds::of(self.text);
        let splices = draft.replacements().map(|(range, new)| {
            let real = line_ends.real_offset(range.start)..line_ends.real_offset(range.end);
            (real, line_ends.as_neighbours(new, range.start))
        });
        self.spliced(splices).ok_or_else(|| unfit_character("", self.encoding))
    }

    /// Nothing if the encoding would read the result as another text.
    fn spliced(&self, splices: impl Iterator<Item = (Range<usize>, String)>) -> Option<Edited> {
        let mut edited = Edited { text: String::new(), bytes: Vec::new() };
        let mut offsets = ByteOffsets::new(self);
        let (mut position, mut byte_position) = (0, 0);
        for (range, new) in splices {
            edited.text.extend([&self.text[position..range.start], &new]);
            edited.bytes.extend_from_slice(&self.bytes[byte_position..offsets.of(range.start)?]);
            edited.bytes.extend_from_slice(&text::encode(&new, self.encoding)?);
            (position, byte_position) = (range.end, offsets.of(range.end)?);
        }
        edited.text += &self.text[position..];
        edited.bytes.extend_from_slice(&self.bytes[byte_position..]);
        let decoded = self.encoding.decode_without_bom_handling_and_without_replacement(&edited.bytes)?;
        (decoded == edited.text).then_some(edited)
    }
}

/// Finds the byte at which an offset of the decoded text lies, for rising offsets.
struct ByteOffsets<'a> {
    bytes: &'a [u8],
    decoder: encoding_rs::Decoder,
    read: usize,
    written: usize,
    scratch: Vec<u8>,
}

impl<'a> ByteOffsets<'a> {
    const STEP: usize = 4096;

    fn new(document: &Document<'a>) -> Self {
        let decoder = document.encoding.new_decoder_without_bom_handling();
        Self { bytes: document.bytes, decoder, read: 0, written: 0, scratch: vec![0; 3 * Self::STEP + 32] }
    }

    fn of(&mut self, offset: usize) -> Option<usize> {
        if self.decoder.encoding() == UTF_8 {
            return Some(offset);
        }
        while self.written < offset {
            // No byte gives more than three, so this step cannot pass the offset.
            let step = ((offset - self.written) / 4).saturating_sub(2).clamp(1, Self::STEP);
            let bytes = &self.bytes[self.read..self.bytes.len().min(self.read + step)];
            let (_, read, written) = self.decoder.decode_to_utf8_without_replacement(bytes, &mut self.scratch, false);
            self.read += Some(read).filter(|&read| read > 0)?;
            self.written += written;
        }
        Some(self.read)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    /// One edit after another, in the plainest way. Nothing if one of them does not apply.
    fn one_by_one(text: &str, edit: &Edit) -> Option<String> {
        let count = (0..text.len()).filter(|&at| text[at..].starts_with(&edit.old_text)).count();
        (count == 1 || count > 1 && edit.replace_all).then(|| text.replace(&edit.old_text, &edit.new_text))
    }

    proptest! {
        #![proptest_config(crate::seeded())]
        #[test]
        fn an_edit_changes_only_its_own_bytes(
            label in prop::sample::select(vec!["utf-8", "utf-16le", "utf-16be", "gbk", "gb18030", "big5", "shift_jis", "euc-kr"]),
            before in "(a|中|文|\t|\n|\r\n){0,30}",
            after in "(a|中|文|\t|\n|\r\n){0,30}",
            new in "[xy中$&]{0,5}",
        ) {
            let encoding = Encoding::for_label(label.as_bytes()).unwrap();
            let encoded = |middle: &str| text::encode(&format!("{before}{middle}{after}"), encoding).unwrap().into_owned();
            let document = Document { text: &format!("{before}OLD{after}"), bytes: &encoded("OLD"), encoding };
            let edited = document.edited(&[Edit { old_text: "OLD".into(), new_text: new.clone(), replace_all: false }]);
            prop_assert_eq!(edited.unwrap().bytes, encoded(&new));
        }

        #[test]
        fn many_edits_give_what_they_would_one_by_one(
            original in "\n[abc\n]{0,200}\n",
            wishes in prop::collection::vec(("[abc]{1,4}", "[abc\n]{0,5}", any::<bool>()), 0..40),
            line_end in "\n|\r\n",
        ) {
            let (mut expected, mut edits) = (original.clone(), Vec::new());
            for (old_text, new_text, replace_all) in wishes {
                let edit = Edit { old_text, new_text, replace_all };
                if let Some(next) = one_by_one(&expected, &edit).filter(|next| next.len() < 2000) {
                    expected = next;
                    edits.push(edit);
                }
            }
            let text = original.replace('\n', &line_end);
            let edited = Document { text: &text, bytes: text.as_bytes(), encoding: UTF_8 }.edited(&edits).unwrap();
            prop_assert_eq!(edited.text, expected.replace('\n', &line_end));
        }
    }
}
