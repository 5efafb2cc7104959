//! Reading a file of any size in pages, in constant memory.

use super::{
    Checked, binary,
    image::{self, Image},
    not_decodable,
    seen::Version,
};
use crate::{
    cancel::Cancel,
    disk,
    error::{Error, IoContext, Result},
    limits, text,
};
use encoding_rs::{DecoderResult, Encoding, UTF_8, UTF_16BE};
use std::{fs::File, io::Write, ops::Range, path::Path};

const BLOCK: u64 = 64 << 10;
/// The bytes that tell what kind of file it is.
pub(super) const HEAD: usize = 8192;

pub enum Opened {
    Text(Reader),
    Image(Image),
}

pub struct Reader {
    pub shown: String,
    file: File,
    cancel: Cancel,
    pub encoding: &'static Encoding,
    /// The text's bytes: all but a BOM.
    pub body: Range<u64>,
}

pub struct Page {
    pub text: String,
    /// Where the next page begins.
    pub end: u64,
}

pub fn open(path: &Checked, encoding: &'static Encoding) -> Result<Opened> {
    let (mut file, metadata) = path.open()?;
    let (mut size, shown) = (metadata.len(), Path::new(&path.shown));
    let mut head = disk::read_range(&file, 0, HEAD).cannot("read", shown)?;
    if head.len() as u64 != size.min(HEAD as u64) {
        // The system makes such a file as it is read, and states a size that means nothing.
        let bytes = disk::read_range(&file, 0, limits::GENERATED.most + 1).cannot("read", shown)?;
        limits::GENERATED.check(bytes.len())?;
        file = tempfile::tempfile().and_then(|mut copy| copy.write_all(&bytes).map(|()| copy)).cannot("copy", shown)?;
        (size, head) = (bytes.len() as u64, bytes);
    }
    if let Some(format) = image::format_of(&head) {
        return Ok(Opened::Image(Image::new(format, path.read_whole(&file, size, &limits::IMAGE)?)));
    }
    let (encoding, bom) = text::sniff(&head, encoding);
    if !text::is_utf16(encoding) && memchr::memchr(0, &head).is_some() {
        return Err(binary(&path.shown, size));
    }
    Ok(Opened::Text(Reader {
        shown: path.shown.clone(),
        file,
        cancel: path.cancel.clone(),
        encoding,
        body: bom as u64..size,
    }))
}

impl Reader {
    pub fn version(&self) -> Option<Version> {
        Version::of(&self.file)
    }

    fn bytes(&self, range: Range<u64>) -> Result<Vec<u8>> {
        self.cancel.check()?;
        let length = (range.end - range.start) as usize;
        let bytes = disk::read_range(&self.file, range.start, length).cannot("read", Path::new(&self.shown))?;
        if bytes.len() == length { Ok(bytes) } else { Err(Error::raced(Path::new(&self.shown))) }
    }

    /// The offsets just after each newline of `block`, which begins at a character.
    fn line_starts(&self, block: &[u8]) -> impl DoubleEndedIterator<Item = usize> {
        let (is_wide, lead) = (text::is_utf16(self.encoding), usize::from(self.encoding == UTF_16BE));
        memchr::memchr_iter(b'\n', block).filter_map(move |at| match is_wide {
            false => Some(at + 1),
            true => (at % 2 == lead && block.get(at ^ 1) == Some(&0)).then_some(at + 2 - lead),
        })
    }

    /// Where the line begins that is `lines` after the one at `from`; the end of the file if there is none.
    pub fn skip_lines(&self, mut from: u64, mut lines: u64) -> Result<u64> {
        while lines > 0 && from < self.body.end {
            let block = self.bytes(from..self.body.end.min(from + BLOCK))?;
            let count = if text::is_utf16(self.encoding) {
                self.line_starts(&block).count()
            } else {
                text::count_newlines(&block)
            } as u64;
            if let Some(start) = (lines <= count).then(|| self.line_starts(&block).nth(lines as usize - 1)).flatten() {
                return Ok(from + start as u64);
            }
            (from, lines) = (from + block.len() as u64, lines - count);
        }
        Ok(from)
    }

    /// Where the `lines`th line before `limit` begins, a line that reaches `limit` being the first.
    pub fn back_lines(&self, limit: u64, mut lines: u64) -> Result<u64> {
        let mut end = limit;
        while lines > 0 && end > self.body.start {
            let start = self.body.start + (end - 1 - self.body.start) / BLOCK * BLOCK;
            let block = self.bytes(start..end)?;
            for found in self.line_starts(&block).rev().map(|at| start + at as u64).filter(|&found| found < limit) {
                lines -= 1;
                if lines == 0 {
                    return Ok(found);
                }
            }
            end = start;
        }
        Ok(end)
    }

    /// The last place at or before `offset` where decoding can begin.
    fn safe_start(&self, offset: u64) -> Result<u64> {
        if offset <= self.body.start || offset >= self.body.end || self.encoding.is_single_byte() {
            Ok(offset)
        } else if self.encoding == UTF_8 {
            let before = self.bytes(offset.saturating_sub(3).max(self.body.start)..offset + 1)?;
            Ok(offset - before.iter().rev().position(|byte| byte & 0xc0 != 0x80).unwrap_or(0) as u64)
        } else if text::is_utf16(self.encoding) {
            let even = offset & !1;
            let unit = self.bytes(even..self.body.end.min(even + 2))?;
            let is_second_half =
                unit.get(usize::from(self.encoding != UTF_16BE)).is_some_and(|high| high & 0xfc == 0xdc);
            Ok(if is_second_half { even.saturating_sub(2).max(self.body.start) } else { even })
        } else {
            self.back_lines(offset + 1, 1)
        }
    }

    /// The characters that end in `range`, so pages that touch neither split nor repeat one.
    fn decode(&self, range: Range<u64>) -> Result<String> {
        let mut decoder = self.encoding.new_decoder_without_bom_handling();
        let mut feed = |range: Range<u64>| {
            let bytes = self.bytes(range.clone())?;
            let mut text =
                String::with_capacity(decoder.max_utf8_buffer_length_without_replacement(bytes.len()).unwrap_or(0));
            match decoder.decode_to_string_without_replacement(&bytes, &mut text, range.end == self.body.end) {
                _ if text.contains('\0') => Err(binary(&self.shown, self.body.end)),
                (DecoderResult::Malformed(length, after), read) => {
                    let at = (range.start + read as u64).saturating_sub(u64::from(length + after));
                    let Error { cause, hint, .. } = not_decodable(&self.shown, self.encoding);
                    Err(Error::new(
                        format!("{cause} at byte {at}"),
                        format!("{hint} If it is damaged there, read around it with `offset` and `limit`."),
                    ))
                }
                _ => Ok(text),
            }
        };
        for start in (self.safe_start(range.start)?..range.start).step_by(BLOCK as usize) {
            feed(start..range.start.min(start + BLOCK))?;
        }
        feed(range)
    }

    /// As much of `range` as gives `room` bytes of text, in whole lines if it is cut, and at least a character.
    pub fn page(&self, range: Range<u64>, room: usize) -> Result<Page> {
        let is_unicode = self.encoding == UTF_8 || text::is_utf16(self.encoding);
        let mut length = room as u64;
        loop {
            let mut end = range.end.min(range.start + length);
            if end < range.end {
                let start = if text::is_utf16(self.encoding) { range.start & !1 } else { range.start };
                end = self.line_starts(&self.bytes(start..end)?).next_back().map_or(end, |at| start + at as u64);
            }
            if is_unicode {
                end = self.safe_start(end)?.max(range.start);
            }
            let mut text = if range.is_empty() { String::new() } else { self.decode(range.start..end)? };
            while text.is_empty() && !range.is_empty() && end < self.body.end {
                end += 1;
                text = self.decode(range.start..end)?;
            }
            if text.len() <= room || length <= 4 {
                return Ok(Page { text, end });
            }
            length = ((end - range.start) * room as u64 / text.len() as u64).min(length - 1);
        }
    }
}
