//! Reading notes from bytes. Every input parses: what is not understood becomes a note with no time,
//! unless it is what a crash leaves of a line.

use super::{Deletion, Id, Note, Stamp};
use memchr::{memchr, memmem};
use percent_encoding::percent_decode_str;
use std::{borrow::Cow, collections::BTreeSet, ops::Range};

/// A note and where it stands.
pub struct Entry {
    pub note: Note,
    /// Its lines, with the last one's line end.
    pub span: Range<usize>,
    /// Whether it begins with brackets that we understand.
    pub stamped: bool,
}

struct Head<'a> {
    stamp: Option<Stamp>,
    attributes: &'a str,
    content_start: usize,
}

fn line_at(bytes: &[u8], start: usize) -> &[u8] {
    let rest = &bytes[start..];
    memchr(b'\n', rest).map_or(rest, |end| &rest[..=end])
}

fn is_blank(line: &[u8]) -> bool {
    line.trim_ascii().is_empty() || str::from_utf8(line).is_ok_and(|text| text.trim().is_empty())
}

fn is_unclosed(line: &[u8]) -> bool {
    matches!(line, [b'[', digit, ..] if digit.is_ascii_digit()) && !line.contains(&b']')
}

/// Whether the line at `start` is the debris of a write that a crash cut short.
fn is_torn(bytes: &[u8], start: usize) -> bool {
    const STAMP: &[u8] = b"[0000-00-00T00:00:00";
    let line = line_at(bytes, start);
    if !matches!(line.first(), Some(b'[' | 0)) || line.contains(&b']') {
        return false;
    }
    // A file can grow before its data reaches the disk, which then reads as NULs.
    let written = line.trim_ascii_end();
    let written = &written[..written.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1)];
    let fits = |(&byte, &shape): (&u8, &u8)| byte == shape || shape == b'0' && byte.is_ascii_digit();
    let is_last_of_its_note = || {
        let rest = bytes[start + line.len()..].trim_ascii_start();
        rest.is_empty() || starts_stamped(rest) || is_unclosed(line_at(rest, 0))
    };
    match written {
        b"[-" => is_last_of_its_note(),
        // A bracket, even with digits, also opens a list in an older server's note.
        _ => written.iter().zip(STAMP).all(fits) && (written.contains(&b'-') || is_last_of_its_note()),
    }
}

/// Where the torn lines begin.
pub fn torn_lines(bytes: &[u8]) -> impl Iterator<Item = usize> {
    let starts = std::iter::once(0).chain(memchr::memchr_iter(b'\n', bytes).map(|end| end + 1));
    starts.filter(|&start| is_torn(bytes, start))
}

fn head(line: &[u8]) -> Option<Head<'_>> {
    let close = memchr(b']', line.strip_prefix(b"[")?)? + 1;
    let inside = str::from_utf8(&line[1..close]).ok()?;
    // RFC 3339 allows a space between the date and the time.
    let search_from = if inside.starts_with('-') { 1 } else { 11 };
    let end = inside.get(search_from..)?.find([' ', '\t']).map_or(inside.len(), |at| at + search_from);
    let stamp = match &inside[..end] {
        "-" => None,
        text => Some(Stamp::parse(text)?),
    };
    Some(Head { stamp, attributes: inside[end..].trim(), content_start: close + 1 })
}

/// Whether `bytes` begin with a line that starts a note, whatever stands above it.
pub fn starts_stamped(bytes: &[u8]) -> bool {
    head(line_at(bytes, 0)).is_some()
}

/// Whether the notes on each side of `at` parse the same without the other side.
pub fn is_boundary(bytes: &[u8], at: usize) -> bool {
    at == 0 || at == bytes.len() || bytes[at - 1] == b'\n' && starts_stamped(&bytes[at..])
}

/// The record that is known to begin `bytes`. Cut off from the lines below it, it may look torn.
pub fn first_record(bytes: &[u8]) -> Option<Entry> {
    if !is_torn(bytes, 0) {
        return entries(bytes, false).next();
    }
    Some(unstamped(line_at(bytes, 0), 0))
}

fn unstamped(line: &[u8], start: usize) -> Entry {
    let mut note = Note::default();
    note.set_bytes(line.to_vec());
    Entry { note, span: start..start + line.len(), stamped: false }
}

/// The notes in `bytes`. With `at_top`, these begin the file, where `#` lines are comments.
pub fn entries(bytes: &[u8], mut at_top: bool) -> impl Iterator<Item = Entry> {
    let mut position = 0;
    let mut next_head = None;
    std::iter::from_fn(move || {
        let (start, line) = loop {
            let (start, line) = (position, line_at(bytes, position));
            position += line.len();
            if line.is_empty() {
                return None;
            } else if next_head.is_some()
                || !(is_blank(line) || at_top && line.starts_with(b"#") || is_torn(bytes, start))
            {
                break (start, line);
            }
        };
        at_top = false;
        let mut note = Note::default();
        let Some(Head { stamp, attributes, content_start }) = next_head.take().or_else(|| head(line)) else {
            return Some(unstamped(line, start));
        };
        // Only an older server's note goes on over the lines below it.
        let open = stamp.is_some() && attributes.is_empty();
        let mut end = position;
        while open && position < bytes.len() {
            let next = line_at(bytes, position);
            next_head = head(next);
            if next_head.is_some() || is_unclosed(next) || is_torn(bytes, position) {
                break;
            }
            position += next.len();
            if !is_blank(next) {
                end = position;
            }
        }
        note.stamp = stamp;
        let multiline = read_attributes(&mut note, attributes);
        note.set_bytes(content(&bytes[start + content_start..end], multiline));
        Some(Entry { note, span: start..end, stamped: true })
    })
}

fn content(written: &[u8], multiline: bool) -> Vec<u8> {
    let mut rest = written.trim_ascii();
    let mut out = Vec::with_capacity(rest.len());
    while let Some(at) = memchr(if multiline { b'\\' } else { b'\r' }, rest) {
        out.extend_from_slice(&rest[..at]);
        let (byte, length) = match rest[at..] {
            [b'\\', b'n', ..] | [b'\r', b'\n', ..] => (b'\n', 2),
            [b'\\', b'\\', ..] => (b'\\', 2),
            _ => (rest[at], 1),
        };
        out.push(byte);
        rest = &rest[at + length..];
    }
    out.extend_from_slice(rest);
    out
}

pub(super) fn decode(value: &str) -> String {
    percent_decode_str(value).decode_utf8_lossy().into_owned()
}

/// Returns whether the note is marked `multiline`.
fn read_attributes(note: &mut Note, attributes: &str) -> bool {
    let mut multiline = false;
    for attribute in attributes.split_whitespace() {
        match attribute.split_once('=').unwrap_or((attribute, "")) {
            ("pinned", "") => note.pinned = true,
            ("multiline", "") => multiline = true,
            ("project", name) if !name.is_empty() => note.project = Some(decode(name)),
            ("author", name) if !name.is_empty() => note.author = Some(decode(name)),
            ("tags", list) => note.tags.extend(list.split(',').filter(|tag| !tag.is_empty()).map(decode)),
            ("id", text) if let Some(id) = Id::parse(text) => note.kept_id = Some(id),
            ("updated", text) if let Some(stamp) = Stamp::parse(&decode(text)) => note.updated = Some(stamp),
            ("replaces", list) if let Ok(versions) = list.split(',').map(|v| u32::from_str_radix(v, 16)).collect() => {
                note.replaces = versions;
            }
            ("deleted", "") if note.kept_id.is_some() => note.deletion = Some(Deletion::default()),
            ("text", key) if let (Some(_), Ok(key)) = (note.deletion, u32::from_str_radix(key, 16)) => {
                note.deletion = Some(Deletion { text_key: Some(key) });
            }
            _ => note.unknown.push(attribute.to_owned()),
        }
    }
    multiline
}

/// The projects that `bytes` name, found without parsing every note.
pub fn project_names(bytes: &[u8]) -> BTreeSet<String> {
    let (mut spellings, mut names) = (foldhash::HashSet::default(), BTreeSet::new());
    for at in memmem::find_iter(bytes, b" project=") {
        let spelling = bytes[at + 1..].split(|byte| b" ]\n".contains(byte)).next().unwrap_or_default();
        let line_start = || memchr::memrchr(b'\n', &bytes[..at]).map_or(0, |end| end + 1);
        if !spellings.contains(spelling)
            && let Some(head) = head(line_at(bytes, line_start())).filter(|head| at < line_start() + head.content_start)
        {
            let mut note = Note::default();
            read_attributes(&mut note, head.attributes);
            names.extend(note.project);
            spellings.insert(spelling);
        }
    }
    names
}

fn marker_lines(bytes: &[u8]) -> impl Iterator<Item = usize> {
    memmem::find_iter(bytes, b"<<<<<<<").filter(|&at| at == 0 || bytes[at - 1] == b'\n')
}

/// A quick test that rules out [`conflict_marker_line`] for a part of a file.
pub fn has_conflict_marker(bytes: &[u8]) -> bool {
    marker_lines(bytes).next().is_some()
}

/// The first line of a git conflict around notes. A conflict that an old note merely quotes holds no stamps.
pub fn conflict_marker_line(bytes: &[u8]) -> Option<usize> {
    let mut checked = 0;
    for start in marker_lines(bytes) {
        if start < checked {
            continue;
        }
        checked = start + memmem::find(&bytes[start..], b"\n>>>>>>>")?;
        let mut lines = bytes[start..checked].split(|&byte| byte == b'\n');
        if lines.clone().any(|line| line.starts_with(b"=======")) && lines.any(starts_stamped) {
            return Some(crate::text::count_newlines(&bytes[..start]) + 1);
        }
    }
    None
}

/// Both sides of each conflict. A marker would otherwise count as text of the note above it.
pub fn without_conflict_markers(bytes: &[u8]) -> Cow<'_, [u8]> {
    if conflict_marker_line(bytes).is_none() {
        return bytes.into();
    }
    let mut is_inside = false;
    let is_text = |line: &&[u8]| {
        let (opens, closes) = (line.starts_with(b"<<<<<<<"), is_inside && line.starts_with(b">>>>>>>"));
        let divides = is_inside && (line.trim_ascii_end() == b"=======" || line.starts_with(b"|||||||"));
        is_inside = opens || is_inside && !closes;
        !(opens || divides || closes)
    };
    bytes.split_inclusive(|&byte| byte == b'\n').filter(is_text).collect::<Vec<_>>().concat().into()
}
