//! How a text file is saved: its encoding, its BOM and its line ends.

use super::{
    Checked,
    read::{self, Opened},
    unfit_character,
};
use crate::{
    error::{Error, Result},
    limits, text,
};
use encoding_rs::{Encoding, UTF_8};
use std::borrow::Cow;

#[derive(Clone, Copy, Default)]
struct LineEnds {
    lf: usize,
    crlf: usize,
    cr: usize,
}

impl LineEnds {
    fn count(&mut self, text: &str) {
        let crlf = memchr::memmem::find_iter(text.as_bytes(), b"\r\n").count();
        self.crlf += crlf;
        self.lf += text::count_newlines(text.as_bytes()) - crlf;
        self.cr += memchr::memchr_iter(b'\r', text.as_bytes()).count() - crlf;
    }

    fn apply(self, text: &str) -> Cow<'_, str> {
        let line_end = match self {
            Self { lf: 0, crlf: 0, cr: 0 } => return text.into(),
            Self { lf: 0, crlf: 0, .. } => "\r",
            // The file mixes them, and the text has kept that.
            Self { lf: 1.., crlf: 1.., .. } if text.contains("\r\n") => return text.into(),
            Self { lf, crlf, .. } if crlf > lf => "\r\n",
            _ => "\n",
        };
        let plain = text.replace("\r\n", "\n");
        if line_end == "\n" { plain } else { plain.replace('\n', line_end) }.into()
    }
}

#[derive(Clone, Copy)]
pub(super) struct TextFormat {
    encoding: &'static Encoding,
    has_bom: bool,
    line_ends: LineEnds,
}

impl TextFormat {
    /// Leaves the text exactly as it is. No program could tell UTF-16 without its BOM.
    pub fn exactly(encoding: &'static Encoding) -> Self {
        Self { encoding, has_bom: text::is_utf16(encoding), line_ends: LineEnds::default() }
    }

    /// Reads all of the file. Nothing unless it is text in `encoding`, or in the one that its BOM names.
    pub fn of(path: &Checked, encoding: &'static Encoding) -> Option<Self> {
        let Ok(Opened::Text(reader)) = read::open(path, encoding) else { return None };
        let (mut position, mut line_ends) = (reader.body.start, LineEnds::default());
        while position < reader.body.end {
            let page = reader.page(position..reader.body.end, limits::PAGE.most).ok()?;
            line_ends.count(&page.text);
            position = page.end;
        }
        Some(Self { encoding: reader.encoding, has_bom: reader.body.start > 0, line_ends })
    }

    /// The format in which to replace the file: its own, unless an `encoding` is given.
    pub fn to_replace(path: &Checked, encoding: Option<&'static Encoding>) -> Result<Self> {
        encoding.map(Self::exactly).or_else(|| Self::of(path, UTF_8)).ok_or_else(|| {
            Error::new(
                format!("{} is not UTF-8 text and has no BOM, so its encoding is unknown", path.shown),
                "Nothing was changed. Set `encoding` to the file's own, such as gbk, or to utf-8 to convert it.",
            )
        })
    }

    /// The format in which to add to the file, whose encoding a given one must be.
    pub fn to_append(path: &Checked, encoding: Option<&'static Encoding>) -> Result<Self> {
        let expected = encoding.unwrap_or(UTF_8);
        match (Self::of(path, expected), encoding) {
            (Some(own), None) => Ok(own),
            (Some(own), Some(given)) if own.encoding == given => Ok(Self::exactly(given)),
            _ => Err(Error::new(
                format!("{} is not {} text, so appending would mix encodings", path.shown, expected.name()),
                "Nothing was changed. Set `encoding` to the file's own, such as gbk.",
            )),
        }
    }

    /// The bytes of a whole file.
    pub fn encode_file(self, text: &str) -> Result<Vec<u8>> {
        if self.has_bom { self.encode(&format!("\u{feff}{}", text.trim_prefix('\u{feff}'))) } else { self.encode(text) }
    }

    pub fn encode(self, text: &str) -> Result<Vec<u8>> {
        let text = self.line_ends.apply(text);
        text::encode(&text, self.encoding).map(Cow::into_owned).ok_or_else(|| unfit_character(&text, self.encoding))
    }
}

#[cfg(test)]
mod tests {
    use super::LineEnds;

    fn rewritten(old: &str, new: &str) -> String {
        let mut line_ends = LineEnds::default();
        line_ends.count(old);
        line_ends.apply(new).into_owned()
    }

    #[test]
    fn new_lines_end_as_the_old_ones_did() {
        for line_end in ["\n", "\r\n", "\r"] {
            assert_eq!(rewritten(&format!("a{line_end}b"), "x\ny\r\n"), format!("x{line_end}y{line_end}"));
        }
    }

    #[test]
    fn a_file_with_no_line_end_sets_none() {
        assert_eq!(rewritten("a", "x\ny\r\n"), "x\ny\r\n");
    }

    #[test]
    fn mixed_line_ends_that_the_text_kept_stay_mixed() {
        assert_eq!(rewritten("a\r\nb\nc\r\n", "a\r\nB\nc\r\n"), "a\r\nB\nc\r\n");
    }
}
