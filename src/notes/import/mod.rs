//! Reading notes from other files: our own format and export, the official memory server's graph, and Markdown.

mod json;
mod markdown;

use super::valid;
use crate::{
    error::{Error, Result},
    format::{self, Note, Stamp, encoding},
    limits, text,
};
use serde::Serialize;
use std::borrow::Cow;

/// What a file's name says that it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Claim {
    Markdown,
    Json,
    Nothing,
}

pub struct Importer {
    /// For records that name no project of their own.
    pub project: Option<String>,
    /// Whether that also goes for the global notes of a notes file or an export.
    pub claims_global_notes: bool,
    pub allow_secret: bool,
    /// Records with no time all get this one, so that they form no run.
    pub now: Stamp,
}

/// One kind of thing in a file that went into no note.
#[derive(Serialize)]
pub struct LeftOut {
    pub what: String,
    /// Of the first one.
    pub line: usize,
    pub count: usize,
}

#[derive(Default)]
pub struct Contents {
    pub notes: Vec<Note>,
    pub left_out: Vec<LeftOut>,
}

/// Beyond this many kinds, the rest are counted together.
const MOST_KINDS_LEFT_OUT: usize = 20;

/// One file, while it is being read.
struct Reading<'a> {
    importer: &'a Importer,
    bytes: &'a [u8],
    contents: Contents,
}

/// A file as UTF-8 with no BOM. A notes file keeps its stray bytes, wherever it is read.
fn as_utf8(bytes: &[u8]) -> Result<Cow<'_, [u8]>> {
    encoding::check_not_bare_utf16(bytes)?;
    let decoded = match text::decode(bytes) {
        Ok(Cow::Borrowed(text)) => text.as_bytes().into(),
        Ok(Cow::Owned(text)) => text.into_bytes().into(),
        Err(error) => {
            let bytes = bytes.trim_prefix("\u{feff}".as_bytes());
            encoding::Survey::of(bytes).check()?;
            format::entries(bytes, true).any(|entry| entry.note.stamp.is_some()).then_some(bytes).ok_or(error)?.into()
        }
    };
    Ok(encoding::with_lf_for_cr(decoded))
}

impl Importer {
    /// All the notes of one file, or an error that names the line of the first bad one.
    pub fn read(&self, bytes: &[u8], claim: Claim) -> Result<Contents> {
        let bytes = as_utf8(bytes)?;
        let mut reading = Reading { importer: self, bytes: &bytes, contents: Contents::default() };
        let text = str::from_utf8(&bytes).unwrap_or_default();
        let first =
            text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('#')).unwrap_or_default();
        let is_array = first
            .strip_prefix('[')
            .is_some_and(|rest| matches!(rest.trim_start().chars().next(), None | Some('{' | ']' | '"')));
        if text.is_empty() || format::starts_stamped(first.as_bytes()) {
            reading.lines()?;
        } else if claim == Claim::Markdown {
            reading.markdown(text)?;
        } else if json::is_graph(text) {
            reading.graph(text)?;
        } else if first.starts_with('{') || is_array || claim == Claim::Json && !first.is_empty() {
            reading.records(text)?;
        } else {
            reading.lines()?;
        }
        Ok(reading.contents)
    }
}

impl Reading<'_> {
    fn line_at(&self, offset: usize) -> usize {
        text::count_newlines(&self.bytes[..offset]) + 1
    }

    fn locate(&self, error: Error, offset: usize) -> Error {
        error.at(format!("line {}", self.line_at(offset)))
    }

    fn add(&mut self, offset: usize, mut note: Note) -> Result<()> {
        let Importer { project, claims_global_notes, allow_secret, .. } = self.importer;
        if note.content.is_empty() {
            return Ok(());
        }
        note.project = note.project.or(project.clone().filter(|_| *claims_global_notes && note.deletion.is_none()));
        let tags = if *allow_secret { limits::TAGS.check(note.tags.len()) } else { valid::tags(&note.tags).map(drop) };
        valid::check_content(&note.content, *allow_secret).and(tags).map_err(|error| self.locate(error, offset))?;
        self.contents.notes.push(note);
        Ok(())
    }

    fn add_text(&mut self, offset: usize, text: &str) -> Result<()> {
        let (stamp, project) = (Some(self.importer.now.clone()), self.importer.project.clone());
        self.add(offset, Note { stamp, content: text.trim().replace("\r\n", "\n"), project, ..Note::default() })
    }

    fn omit(&mut self, offset: usize, what: &str) {
        let known = &self.contents.left_out;
        let what =
            if known.len() < MOST_KINDS_LEFT_OUT || known.iter().any(|kind| kind.what == what) { what } else { "more" };
        match known.iter().position(|kind| kind.what == what) {
            Some(index) => self.contents.left_out[index].count += 1,
            None => self.contents.left_out.push(LeftOut { what: what.into(), line: self.line_at(offset), count: 1 }),
        }
    }

    /// Where the file goes on after the `#` lines and blank lines at its top.
    fn skip_title(&mut self) -> usize {
        let mut offset = 0;
        for line in self.bytes.split_inclusive(|&byte| byte == b'\n') {
            if line.starts_with(b"#") {
                self.omit(offset, "a # line at the top");
            } else if !line.trim_ascii().is_empty() {
                break;
            }
            offset += line.len();
        }
        offset
    }

    /// A notes file, or plain text with a note on each line.
    fn lines(&mut self) -> Result<()> {
        if let Some(line) = format::conflict_marker_line(self.bytes) {
            return Err(Error::new(format!("line {line} is a git conflict marker"), "Finish the merge first."));
        }
        self.skip_title();
        format::torn_lines(self.bytes).for_each(|start| self.omit(start, "a line that was cut short"));
        format::entries(self.bytes, true).try_for_each(|entry| match entry.stamped {
            true => self.add(entry.span.start, entry.note),
            false => self.add_text(entry.span.start, &entry.note.content),
        })
    }

    fn markdown(&mut self, text: &str) -> Result<()> {
        let cut = markdown::cut(text);
        cut.omissions.iter().for_each(|omission| self.omit(omission.offset, omission.what));
        cut.passages.iter().try_for_each(|passage| self.add_text(passage.offset, &passage.text))
    }
}
