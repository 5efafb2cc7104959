//! A notes file or a history, open for one call, seen as UTF-8 without its BOM.

use crate::{
    disk::{self, Signature},
    error::{Error, IoContext, Result},
    format::{Note, encoding},
    storage::Fingerprint,
    text,
};
use encoding_rs::{Encoding, UTF_8};
use std::{
    borrow::Cow,
    cell::RefCell,
    fs::File,
    io::ErrorKind,
    ops::Range,
    path::{Path, PathBuf},
};

pub struct Source {
    pub path: PathBuf,
    /// Nothing if the file does not exist.
    pub signature: Option<Signature>,
    /// Judged before anything was read: see [`Signature::is_settled`].
    pub is_settled: bool,
    encoding: &'static Encoding,
    pub bom: Vec<u8>,
    /// Whether decoding replaced broken UTF-16, which a rewrite would then lose.
    pub is_lossy: bool,
    has_cr_line_ends: bool,
    body: Body,
}

const HEAD: usize = 512;
/// A large file is read in pieces that stay in the processor's cache.
const PIECE: usize = 256 << 10;

fn first_line_ends_in_lf(file: &File, length: usize) -> std::io::Result<bool> {
    Ok(disk::read_range(file, 0, length.min(2 * crate::limits::NOTE.most))?.contains(&b'\n'))
}

pub fn lines(records: &[Note], line_end: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    for record in records {
        bytes.append(&mut record.line());
        bytes.extend_from_slice(line_end.as_bytes());
    }
    bytes
}

enum Body {
    /// Empty once it is closed.
    File(RefCell<Option<File>>),
    Decoded(Vec<u8>),
}

impl Source {
    pub fn open(path: &Path) -> Result<Self> {
        let mut source = Self {
            path: path.to_owned(),
            signature: None,
            is_settled: false,
            encoding: UTF_8,
            bom: Vec::new(),
            is_lossy: false,
            has_cr_line_ends: false,
            body: Body::Decoded(Vec::new()),
        };
        // Opening a FIFO would wait for ever.
        if path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
            return Err(disk::not_a_file(path));
        }
        let file = match File::open(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(source),
            opened => opened.cannot("read", path)?,
        };
        let signature = Signature::of(&file.metadata().cannot("read", path)?);
        (source.signature, source.is_settled) = (Some(signature), signature.is_settled());
        let length = signature.length as usize;
        let head = disk::read_range(&file, 0, length.min(HEAD)).cannot("read", path)?;
        encoding::check_not_bare_utf16(&head).map_err(|error| error.at(path.display()))?;
        let (encoding, bom) = text::sniff(&head, UTF_8);
        (source.encoding, source.bom) = (encoding, head[..bom].to_vec());
        if encoding == UTF_8 && (head.contains(&b'\n') || first_line_ends_in_lf(&file, length).cannot("read", path)?) {
            source.body = Body::File(Some(file).into());
            return Ok(source);
        }
        let mut bytes = disk::read_range(&file, bom as u64, length - bom).cannot("read", path)?;
        if encoding != UTF_8 {
            let (decoded, is_lossy) = encoding.decode_without_bom_handling(&bytes);
            (bytes, source.is_lossy) = (decoded.into_owned().into_bytes(), is_lossy);
        }
        source.has_cr_line_ends = encoding::has_cr_line_ends(&bytes);
        source.body = Body::Decoded(encoding::with_lf_for_cr(bytes.into()).into_owned());
        Ok(source)
    }

    /// Ends reading, where that is needed: some Windows file systems cannot replace a file that is open.
    pub fn close(&self) {
        if let (Body::File(file), true) = (&self.body, cfg!(windows)) {
            file.take();
        }
    }

    pub fn is_current(&self) -> bool {
        Signature::at(&self.path) == self.signature
    }

    pub fn length(&self) -> u64 {
        match &self.body {
            Body::File(_) => self.signature.map_or(0, |signature| signature.length - self.bom.len() as u64),
            Body::Decoded(bytes) => bytes.len() as u64,
        }
    }

    pub fn read(&self, range: Range<u64>) -> Result<Cow<'_, [u8]>> {
        let length = (range.end - range.start) as usize;
        let bytes = match &self.body {
            Body::File(file) => {
                let file = file.borrow();
                let file = file.as_ref().ok_or_else(|| Error::raced(&self.path))?;
                disk::read_range(file, range.start + self.bom.len() as u64, length).cannot("read", &self.path)?.into()
            }
            Body::Decoded(bytes) => Cow::from(bytes.get(range.start as usize..range.end as usize).unwrap_or_default()),
        };
        if bytes.len() == length { Ok(bytes) } else { Err(Error::raced(&self.path)) }
    }

    pub fn read_all(&self) -> Result<Cow<'_, [u8]>> {
        self.read(0..self.length())
    }

    /// UTF-8 `bytes` as the file holds them.
    pub fn encode<'a>(&self, bytes: &'a [u8]) -> Result<Cow<'a, [u8]>> {
        let mut bytes = Cow::from(bytes);
        if self.has_cr_line_ends {
            if bytes.contains(&b'\r') {
                let cause = format!("the lines of {} end in CR, so a note there cannot hold one", self.path.display());
                return Err(Error::new(cause, "Take it out of the text, or save the file with LF line ends."));
            }
            bytes.to_mut().iter_mut().filter(|byte| **byte == b'\n').for_each(|byte| *byte = b'\r');
        }
        if self.encoding != UTF_8 {
            bytes =
                text::encode(&String::from_utf8_lossy(&bytes), self.encoding).unwrap_or_default().into_owned().into();
        }
        Ok(bytes)
    }

    /// The fingerprint of a `range`, which passes through `visit` on the way.
    pub fn fingerprint(&self, range: Range<u64>, mut visit: impl FnMut(&[u8]) -> Result<()>) -> Result<Fingerprint> {
        // Decoded text is in memory already, and must not be cut within a character.
        let step = if matches!(self.body, Body::File(_)) { PIECE } else { usize::MAX };
        let mut whole = Fingerprint::default();
        for start in range.clone().step_by(step) {
            let piece = self.read(start..range.end.min(start.saturating_add(step as u64)))?;
            whole = whole.then(Fingerprint::of(&piece));
            visit(&piece)?;
        }
        Ok(whole)
    }

    /// The last few lines.
    pub fn ending(&self) -> Result<Cow<'_, [u8]>> {
        self.read(self.length().saturating_sub(1024)..self.length())
    }

    /// The lines of `records`, as they must follow the present end.
    pub fn continuation(&self, records: &[Note]) -> Result<Vec<u8>> {
        let ending = self.ending()?;
        let line_end = text::line_end(&ending);
        let joint = if ending.last().is_none_or(|&last| last == b'\n') { "" } else { line_end };
        Ok([joint.as_bytes(), &lines(records, line_end)].concat())
    }

    /// Appends `lines` durably to the file, whose path is `real`. If nothing else has changed it, `announce` gets its
    /// new signature as soon as others see them.
    pub fn append(&self, real: &Path, lines: &[u8], announce: impl FnOnce(Signature)) -> Result<()> {
        let file = disk::open_private(real, disk::APPEND_MODE).cannot("write", real)?;
        let signature = || file.metadata().ok().map(|metadata| Signature::of(&metadata));
        let length = self.signature.map_or(0, |signature| signature.length);
        let mut bytes = self.encode(lines)?.into_owned();
        if text::is_utf16(self.encoding) && length % 2 == 1 {
            // A torn write left half a character.
            bytes.insert(0, 0);
        }
        let (is_as_read, mut written) = (signature() == self.signature && !self.is_lossy, None);
        disk::append(&file, real, &bytes, || {
            written = signature();
            if let Some(written) = written.filter(|now| is_as_read && now.length == length + bytes.len() as u64) {
                announce(written);
            }
        })?;
        // An editor or git may have replaced the file, or cut it short, so that the lines are not in it.
        let has_them =
            |(now, written): (Signature, Signature)| now.is_same_file(&written) && now.length >= written.length;
        if Signature::at(real).zip(written).is_some_and(has_them) { Ok(()) } else { Err(Error::raced(real)) }
    }
}
