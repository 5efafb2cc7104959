//! Small helpers for text: encodings, clipping, positions and near matches.

use crate::error::{Error, Result};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use std::borrow::Cow;

/// The encoding that a BOM names, or else `otherwise`; and the BOM's length.
pub fn sniff(bytes: &[u8], otherwise: &'static Encoding) -> (&'static Encoding, usize) {
    Encoding::for_bom(bytes).unwrap_or((otherwise, 0))
}

pub fn is_utf16(encoding: &'static Encoding) -> bool {
    encoding == UTF_16LE || encoding == UTF_16BE
}

/// Decodes UTF-8, or whatever a BOM names.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    match UTF_8.decode(bytes) {
        (text, _, false) => Ok(text),
        (text, encoding, true) => {
            let (line, _) = line_and_column(&text, text.find('\u{fffd}').unwrap_or(0));
            Err(Error::new(format!("line {line} is not valid {}", encoding.name()), "Save it as UTF-8."))
        }
    }
}

/// Encodes `text`, or returns nothing if the encoding cannot hold all of it.
pub fn encode<'a>(text: &'a str, encoding: &'static Encoding) -> Option<Cow<'a, [u8]>> {
    if is_utf16(encoding) {
        // encoding_rs only decodes UTF-16.
        let bytes = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
        return Some(text.encode_utf16().flat_map(bytes).collect());
    }
    let (bytes, _, _) = encoding.encode(text);
    // Some encoders substitute silently, such as Shift_JIS for the yen sign.
    (encoding == UTF_8 || encoding.decode_without_bom_handling(&bytes).0 == text).then_some(bytes)
}

/// The line end that most lines of `text` have.
pub fn line_end(text: &[u8]) -> &'static str {
    let crlf = memchr::memmem::find_iter(text, b"\r\n").count();
    if crlf * 2 > count_newlines(text) { "\r\n" } else { "\n" }
}

pub fn count_newlines(text: &[u8]) -> usize {
    memchr::memchr_iter(b'\n', text).count()
}

/// Both count from 1.
pub fn line_and_column(text: &str, offset: usize) -> (usize, usize) {
    let before = &text[..text.floor_char_boundary(offset)];
    let line = before.rsplit('\n').next().unwrap_or_default();
    (count_newlines(before.as_bytes()) + 1, line.chars().count() + 1)
}

/// At most `most` bytes of `text`, ending in an ellipsis if it was cut.
pub fn clip(text: &str, most: usize) -> Cow<'_, str> {
    if text.len() <= most {
        return text.into();
    }
    format!("{}…", &text[..text.floor_char_boundary(most.saturating_sub('…'.len_utf8()))]).into()
}

/// Up to `most` of `candidates`, the most like `wanted` first.
pub fn nearest<'a>(wanted: &str, candidates: impl IntoIterator<Item = &'a str>, most: usize) -> Vec<&'a str> {
    let wanted = clip(wanted, 200);
    let mut scored: Vec<_> =
        candidates.into_iter().map(|c| (strsim::jaro_winkler(&wanted, &clip(c, 200)), c)).collect();
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    scored.into_iter().take(most).map(|(_, candidate)| candidate).collect()
}

/// "1 note", "2 notes".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Replaces each `name` in backticks with `spell`'s spelling of it. Only the first line is ours; users' text follows it.
pub fn respell(text: &str, spell: impl Fn(&str) -> Option<String>) -> String {
    let (ours, rest) =
        text.split_at(if text.starts_with("warning:") { 0 } else { text.find('\n').unwrap_or(text.len()) });
    let is_name =
        |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
    let piece = |(index, piece): (usize, &str)| match index % 2 {
        0 => piece.to_owned(),
        _ => Some(piece).filter(|word| is_name(word)).and_then(&spell).unwrap_or_else(|| format!("`{piece}`")),
    };
    if ours.matches('`').count() % 2 == 1 {
        text.to_owned()
    } else {
        ours.split('`').enumerate().map(piece).collect::<String>() + rest
    }
}
