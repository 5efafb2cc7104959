//! Exact text replacement. Every byte outside the edits stays as it was.

use super::{Checked, binary, not_decodable};
use crate::{
    error::{Error, Result, retry_races},
    limits, text,
};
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

/// A range of the text, and what takes its place.
type Splice = (Range<usize>, String);

pub fn unified_diff(name: &str, before: &str, after: &str) -> String {
    let diff = similar::TextDiff::configure().timeout(Duration::from_millis(500)).diff_lines(before, after);
    diff.unified_diff().header(name, name).to_string()
}

/// Applies all of `edits` or none, and returns the diff.
pub fn edit(path: &Checked, edits: &[Edit], encoding: &'static Encoding, dry_run: bool) -> Result<String> {
    limits::EDITS.check(edits.len())?;
    let _lock = (!dry_run).then(|| path.lock()).transpose()?;
    let parent = path.parent(false)?;
    retry_races(|| {
        let (file, metadata) = path.open()?;
        let original = path.read_whole(&file, metadata.len(), &limits::EDITED)?;
        drop(file);
        path.refuse_hard_links(&parent)?;
        let (encoding, bom) = text::sniff(&original, encoding);
        if !text::is_utf16(encoding) && original.contains(&0) {
            return Err(binary(&path.shown, metadata.len()));
        }
        let before = encoding.decode_without_bom_handling_and_without_replacement(&original[bom..]);
        let before = before.ok_or_else(|| not_decodable(&path.shown, encoding))?;
        let mut document = Document { text: before.to_string(), bytes: original[bom..].to_vec(), encoding };
        for (index, edit) in edits.iter().enumerate() {
            document
                .apply(edit)
                .map_err(|error| error.at(format!("{} is unchanged, because of edit {}", path.shown, index + 1)))?;
        }
        limits::EDITED.check(bom + document.bytes.len())?;
        if !dry_run && document.text != before {
            path.replace(&parent, &[&original[..bom], &document.bytes].concat(), Some(&metadata))?;
        }
        Ok(unified_diff(&path.shown, &before, &document.text))
    })
}

/// A text with its bytes. Some encodings spell one character in two ways, so the text alone is not enough.
struct Document {
    text: String,
    bytes: Vec<u8>,
    encoding: &'static Encoding,
}

fn spliced(bytes: &[u8], splices: impl IntoIterator<Item = (Range<usize>, impl AsRef<[u8]>)>) -> Vec<u8> {
    let (mut out, mut position) = (Vec::with_capacity(bytes.len()), 0);
    for (range, replacement) in splices {
        out.extend_from_slice(&bytes[position..range.start]);
        out.extend_from_slice(replacement.as_ref());
        position = range.end;
    }
    out.extend_from_slice(&bytes[position..]);
    out
}

impl Document {
    fn apply(&mut self, edit: &Edit) -> Result<()> {
        let splices = locate(&self.text, edit)?;
        let text = spliced(self.text.as_bytes(), splices.iter().map(|(range, new)| (range.clone(), new)));
        let bytes =
            if self.encoding == UTF_8 { text.clone() } else { self.spliced_bytes(&splices).unwrap_or_default() };
        match self.encoding.decode_without_bom_handling_and_without_replacement(&bytes) {
            Some(decoded) if decoded.as_bytes() == text => self.text = decoded.into_owned(),
            _ => {
                let unfit = edit.new_text.chars().find(|c| text::encode(&c.to_string(), self.encoding).is_none());
                let what = unfit.map_or("the new text there".into(), |c| format!("{c:?} (U+{:04X})", c as u32));
                let cause = format!("the encoding {} cannot hold {what}", self.encoding.name());
                return Err(Error::new(cause, "Use other characters, or convert the file to UTF-8 first."));
            }
        }
        self.bytes = bytes;
        Ok(())
    }

    fn spliced_bytes(&self, splices: &[Splice]) -> Option<Vec<u8>> {
        let mut decoder = self.encoding.new_decoder_without_bom_handling();
        let (mut read, mut written, mut scratch) = (0, 0, vec![0; 3 * 4096 + 32]);
        let mut byte_offset = |text_offset: usize| {
            while written < text_offset {
                // No byte gives more than three, so this step cannot pass the offset.
                let step = ((text_offset - written) / 4).saturating_sub(2).clamp(1, 4096).min(self.bytes.len() - read);
                let (_, used, made) =
                    decoder.decode_to_utf8_without_replacement(&self.bytes[read..read + step], &mut scratch, false);
                (read, written) = (read + Some(used).filter(|&used| used > 0)?, written + made);
            }
            Some(read)
        };
        let in_bytes = |(range, new): &Splice| {
            Some((byte_offset(range.start)?..byte_offset(range.end)?, text::encode(new, self.encoding)?.into_owned()))
        };
        Some(spliced(&self.bytes, splices.iter().map(in_bytes).collect::<Option<Vec<_>>>()?))
    }
}

/// Where `edit` applies in `text`. LF matches CRLF, and new lines end as their neighbours do.
fn locate(text: &str, edit: &Edit) -> Result<Vec<Splice>> {
    let [plain, old, new] = [text, &edit.old_text, &edit.new_text].map(|text| text.replace("\r\n", "\n"));
    if old.is_empty() {
        return Err(Error::new("the old text is empty", "Quote the text to replace, or use `write_file`."));
    }
    let starts: Vec<_> = memmem::find_iter(plain.as_bytes(), &old).collect();
    let overlapping = || memmem::find(&plain.as_bytes()[starts[0] + 1..], old.as_bytes()).map(|at| starts[0] + 1 + at);
    match starts[..] {
        [] => return Err(missing(&plain, &old)),
        _ if edit.replace_all => {}
        [only] => overlapping().map_or(Ok(()), |second| Err(ambiguous(&plain, &[only, second])))?,
        _ => return Err(ambiguous(&plain, &starts)),
    }
    // Checked before anything is built. Decoded text can be three times its bytes.
    limits::EDITED
        .check((plain.len() - starts.len() * old.len()).saturating_add(starts.len().saturating_mul(new.len())) / 3)?;

    // What the old and new text share is context, and keeps its own bytes.
    let head = old.floor_char_boundary(old.bytes().zip(new.bytes()).take_while(|(a, b)| a == b).count());
    let shared_ending = old[head..].chars().rev().zip(new[head..].chars().rev()).take_while(|(a, b)| a == b);
    let tail: usize = shared_ending.map(|(character, _)| character.len_utf8()).sum();
    let inserted = &new[head..new.len() - tail];

    let crlf: Vec<_> =
        memmem::find_iter(text.as_bytes(), b"\r\n").enumerate().map(|(before, at)| at - before).collect();
    let newlines: Vec<_> = memchr::memchr_iter(b'\n', plain.as_bytes()).collect();
    let original = |offset: usize| offset + crlf.partition_point(|&at| at < offset);
    let splice = |&start: &usize| {
        let nearest = newlines.get(newlines.partition_point(|&at| at < start + head)).or(newlines.last());
        let is_crlf = nearest.is_some_and(|at| crlf.binary_search(at).is_ok());
        let inserted = if is_crlf { inserted.replace('\n', "\r\n") } else { inserted.to_owned() };
        (original(start + head)..original(start + old.len() - tail), inserted)
    };
    Ok(starts.iter().map(splice).collect())
}

fn quoted(number: usize, line: &str) -> String {
    format!("\n  line {number}: {}", text::clip(line, 200))
}

fn ambiguous(text: &str, starts: &[usize]) -> Error {
    let rival = |&start: &usize| {
        let line_start = text[..start].rfind('\n').map_or(0, |at| at + 1);
        quoted(text::line_and_column(text, start).0, text[line_start..].lines().next().unwrap_or_default())
    };
    let rivals: String = starts.iter().take(10).map(rival).collect();
    Error::new(
        format!("the old text occurs {} times:{rivals}", starts.len()),
        "Quote more of the lines around it, or set `replaceAll`.",
    )
}

fn missing(text: &str, old: &str) -> Error {
    // Each line of the old text votes for the place where the whole would begin.
    let wanted: Vec<_> = old.lines().map(str::trim).take(50).collect();
    let lines: Vec<_> = text.lines().collect();
    let mut votes = vec![0; lines.len()];
    for (number, line) in lines.iter().map(|line| line.trim()).enumerate().filter(|(_, line)| !line.is_empty()) {
        for (offset, _) in wanted.iter().enumerate().filter(|&(offset, wanted)| offset <= number && *wanted == line) {
            votes[number - offset] += line.len();
        }
    }
    let by_votes = (0..lines.len()).rev().max_by_key(|&number| votes[number]).filter(|&number| votes[number] > 0);
    let by_likeness = || {
        let first = text::clip(wanted.iter().find(|line| !line.is_empty())?, 200);
        let likeness = |line: &str| (strsim::sorensen_dice(&first, &text::clip(line, 200)) * 1e6) as u32;
        (0..lines.len().min(20_000)).rev().max_by_key(|&number| likeness(lines[number].trim()))
    };
    let nearest = by_votes.or_else(by_likeness).map_or(String::new(), |start| {
        let shown = lines.iter().enumerate().skip(start).take(wanted.len().min(12));
        format!(". The nearest is:{}", shown.map(|(number, line)| quoted(number + 1, line)).collect::<String>())
    });
    Error::new(format!("the old text was not found{nearest}"), "Copy the text exactly, with its tabs and spaces.")
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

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
            let mut document = Document { text: format!("{before}OLD{after}"), bytes: encoded("OLD"), encoding };
            document.apply(&Edit { old_text: "OLD".into(), new_text: new.clone(), replace_all: false }).unwrap();
            prop_assert_eq!(document.bytes, encoded(&new));
        }
    }
}
