//! Replacing the file with a patched copy, in which every other byte stays as it is.

use super::{
    revision::FileRevision,
    source::{Source, lines},
};
use crate::{
    disk::{self, Signature},
    error::{Error, IoContext, Result},
    format::{self, Note},
    storage::{Edit, Fingerprint, Replacement, Revision, Splice},
    text,
};
use std::{
    io::{BufWriter, Write},
    ops::Range,
    path::Path,
};

pub struct Patch {
    pub old: Range<u64>,
    pub new: Vec<u8>,
}

impl Patch {
    pub fn edit(&self) -> Edit {
        Edit { old: self.old.clone(), length: self.new.len() as u64 }
    }
}

/// Whether the record at `start` could become part of the note above it, or a comment, once its neighbour is gone.
fn needs_stamp(base: &FileRevision, start: u64, had_bracket: bool) -> Result<bool> {
    let first = base.read(start..base.length().min(start + 3))?;
    let is_special_at_top = first.starts_with(b"#") || encoding_rs::Encoding::for_bom(&first).is_some();
    Ok(!first.is_empty() && (had_bracket || is_special_at_top) && !base.starts_stamped(start)?)
}

/// The patches, in order, that carry out `splices` and add `appended` at the end.
pub fn patches(base: &FileRevision, splices: &[Splice], appended: &[Note]) -> Result<Vec<Patch>> {
    let source = &base.source;
    let mut splices: Vec<_> = splices.iter().collect();
    splices.sort_unstable_by_key(|splice| splice.span.start);
    let mut patches = Vec::new();
    // Whether one of the records just removed began with a bracket, and so ended the note above it.
    let mut had_bracket = false;
    for (position, Splice { span, replacement }) in splices.iter().enumerate() {
        let records = match replacement {
            Replacement::Records(records) => records,
            Replacement::Text(text) => {
                patches.push(Patch { old: span.clone(), new: text.clone() });
                continue;
            }
        };
        let old = source.read(span.clone())?;
        let entry = format::first_record(&old).ok_or_else(|| Error::raced(&source.path))?;
        let line_end = if old[entry.span.clone()].ends_with(b"\r\n") { "\r\n" } else { "\n" };
        patches.push(Patch { old: span.start..span.start + entry.span.end as u64, new: lines(records, line_end) });

        had_bracket = records.is_empty() && (had_bracket || old.starts_with(b"["));
        if splices.get(position + 1).is_some_and(|next| next.span.start == span.end) {
            continue;
        }
        if records.is_empty() && needs_stamp(base, span.end, had_bracket)? {
            patches.push(Patch { old: span.end..span.end, new: b"[-] ".into() });
        }
        had_bracket = false;
    }
    if !appended.is_empty() {
        let end = source.length();
        let new = match patches.last().filter(|last| last.old.end == end) {
            Some(last) if last.new.last().is_some_and(|&byte| byte != b'\n') => {
                [b"\n", &lines(appended, "\n")[..]].concat()
            }
            Some(_) => lines(appended, text::line_end(&source.ending()?)),
            None => source.continuation(appended)?,
        };
        patches.push(Patch { old: end..end, new });
    }
    Ok(patches)
}

/// Copies the text to `write` with `patches` applied. Returns the copy's fingerprint, if the text's was `expected`.
fn copy(
    source: &Source,
    expected: Fingerprint,
    patches: &[Patch],
    mut write: impl FnMut(&[u8]) -> Result<()>,
) -> Result<Fingerprint> {
    let (mut old, mut new) = (Fingerprint::default(), Fingerprint::default());
    let end = Patch { old: source.length()..source.length(), new: Vec::new() };
    for patch in patches.iter().chain([&end]) {
        let kept = source.fingerprint(old.length..patch.old.start, &mut write)?;
        write(&patch.new)?;
        old = old.then(kept).then(source.fingerprint(patch.old.clone(), |_| Ok(()))?);
        new = new.then(kept).then(Fingerprint::of(&patch.new));
    }
    if old == expected { Ok(new) } else { Err(Error::raced(&source.path)) }
}

/// Replaces the file at `real` atomically. `announce` learns of the new file before that is durable.
pub fn apply(
    source: &Source,
    real: &Path,
    expected: Fingerprint,
    patches: &[Patch],
    announce: impl FnOnce(Fingerprint, Signature),
) -> Result<()> {
    if source.is_lossy {
        let cause = format!("{} holds broken UTF-16, which a rewrite would lose", real.display());
        return Err(Error::new(cause, "Open it in an editor and save it as UTF-8."));
    }
    let write = |file: &mut std::fs::File| {
        let mut out = BufWriter::with_capacity(64 << 10, file);
        out.write_all(&source.bom).cannot("write", real)?;
        let written =
            copy(source, expected, patches, |piece| out.write_all(&source.encode(piece)?).cannot("write", real))?;
        source.close();
        out.flush().cannot("write", real).map(|()| written)
    };
    disk::replace_with(real, write, || source.is_current(), announce)
}
