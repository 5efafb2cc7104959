//! A note, and the line that stores it.

use super::Id;
use jiff::Timestamp;
use percent_encoding::percent_encode_byte;
use std::fmt::Write;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

/// A time, with its spelling in the file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Stamp {
    pub text: String,
    pub time: Timestamp,
}

/// RFC 3339 also allows over nine digits of a second, and the last days of 9999.
fn beyond_the_library(text: &str) -> Option<Timestamp> {
    let (seconds, rest) = text.split_at_checked(19)?;
    let zone =
        rest.strip_prefix('.').map_or(rest, |fraction| fraction.trim_start_matches(|c: char| c.is_ascii_digit()));
    let short = [seconds, &rest[..(rest.len() - zone.len()).min(10)], zone].concat();
    let is_last =
        || short.strip_prefix("9999-12-3").is_some_and(|rest| format!("9998-12-3{rest}").parse::<Timestamp>().is_ok());
    short.parse().ok().or_else(|| is_last().then_some(Timestamp::MAX))
}

impl Stamp {
    pub fn now() -> Self {
        let now = Timestamp::now();
        Self { text: format!("{now:.3}"), time: Timestamp::from_millisecond(now.as_millisecond()).unwrap_or(now) }
    }

    /// Accepts RFC 3339 only; the library alone would take more of ISO 8601.
    pub fn parse(text: &str) -> Option<Self> {
        let bytes = text.as_bytes();
        let shaped = bytes.len() >= 20 && bytes[4] == b'-' && bytes[13] == b':' && bytes[16] == b':';
        let time =
            (shaped && !text.contains('[')).then(|| text.parse().ok().or_else(|| beyond_the_library(text)))??;
        Some(Self { text: text.to_owned(), time })
    }

    pub fn utc(&self) -> String {
        if self.text.ends_with('Z') && self.text.contains('T') {
            self.text.clone()
        } else {
            format!("{:.3}", self.time)
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct Note {
    pub stamp: Option<Stamp>,
    pub content: String,
    /// The content's bytes, if they are not UTF-8. `content` then only approximates them.
    pub raw: Option<Vec<u8>>,
    pub project: Option<String>,
    pub tags: Vec<String>,
    pub pinned: bool,
    pub author: Option<String>,
    /// The id of the note that this one is a later version of.
    pub kept_id: Option<Id>,
    pub updated: Option<Stamp>,
    /// The versions that this one supersedes, newest first.
    pub replaces: Vec<u32>,
    /// Set if this is no note, but the mark that a deletion left.
    pub deletion: Option<Deletion>,
    /// Attributes that this version does not know, as they were written.
    pub unknown: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Deletion {
    /// The [`Note::text_key`] of what was deleted, so that an import knows the text. A purge leaves none.
    pub text_key: Option<u32>,
}

impl Deletion {
    pub fn into_note(self) -> Note {
        // The text is for people, and for releases that take the mark for a note.
        Note { content: "(deleted)".into(), deletion: Some(self), ..Note::default() }
    }
}

/// Identifies a content, whichever note holds it.
pub fn digest(content: &[u8]) -> u64 {
    xxh3_64(content)
}

impl Note {
    pub fn bytes(&self) -> &[u8] {
        self.raw.as_deref().unwrap_or(self.content.as_bytes())
    }

    pub fn set_bytes(&mut self, bytes: Vec<u8>) {
        (self.content, self.raw) = match String::from_utf8(bytes) {
            Ok(text) if text.trim().len() == text.len() => (text, None),
            Ok(text) => (text.trim().to_owned(), None),
            Err(error) => {
                let raw = error.as_bytes().trim_ascii().to_vec();
                (String::from_utf8_lossy(&raw).into_owned(), Some(raw))
            }
        };
    }

    pub fn id(&self) -> Id {
        self.kept_id.unwrap_or_else(|| {
            let time = xxh3_64(self.stamp.as_ref().map_or("", |stamp| &stamp.text).as_bytes());
            let project = xxh3_64_with_seed(self.project.as_deref().unwrap_or("").as_bytes(), time);
            Id::from_hash(xxh3_64_with_seed(self.bytes(), project))
        })
    }

    /// Tells this version of the note from the others.
    pub fn version(&self) -> u32 {
        xxh3_64(&self.line()) as u32
    }

    /// When the note was last written.
    pub fn changed(&self) -> Option<Timestamp> {
        self.updated.as_ref().or(self.stamp.as_ref()).map(|stamp| stamp.time)
    }

    /// A hash of the text and the project, which a second import of the same text shares.
    pub fn text_key(&self) -> u32 {
        xxh3_64_with_seed(self.bytes(), digest(self.project.as_deref().unwrap_or("").as_bytes())) as u32
    }

    /// The attributes that matter to a reader, each after a space.
    pub fn visible_attributes(&self) -> String {
        let mut out = String::new();
        attribute(&mut out, "project", &self.project);
        attribute(&mut out, "tags", &self.tags);
        if self.pinned {
            out += " pinned";
        }
        attribute(&mut out, "author", &self.author);
        attribute(&mut out, "updated", self.updated.iter().map(|stamp| &stamp.text));
        out
    }

    /// The note as one line, without a line end.
    pub fn line(&self) -> Vec<u8> {
        let multiline = self.bytes().contains(&b'\n');
        let mut head =
            format!("[{}{}", self.stamp.as_ref().map_or("-", |stamp| &stamp.text), self.visible_attributes());
        attribute(&mut head, "id", self.kept_id.map(|id| id.to_string()));
        attribute(&mut head, "replaces", self.replaces.iter().map(|version| format!("{version:08x}")));
        if let Some(deletion) = self.deletion {
            head += " deleted";
            attribute(&mut head, "text", deletion.text_key.map(|key| format!("{key:08x}")));
        }
        for unknown in &self.unknown {
            let _ = write!(head, " {unknown}");
        }
        head += if multiline { " multiline] " } else { "] " };
        let mut line = head.into_bytes();
        if !multiline {
            line.extend_from_slice(self.bytes());
            return line;
        }
        for &byte in self.bytes() {
            match byte {
                b'\n' => line.extend_from_slice(br"\n"),
                b'\\' => line.extend_from_slice(br"\\"),
                _ => line.push(byte),
            }
        }
        line
    }
}

/// Writes ` name=a,b`, or nothing without values. Other scripts stay readable, so this is no URL encoding.
pub(super) fn attribute(out: &mut String, name: &str, values: impl IntoIterator<Item = impl AsRef<str>>) {
    for (position, value) in values.into_iter().enumerate() {
        let _ = if position == 0 { write!(out, " {name}=") } else { write!(out, ",") };
        for character in value.as_ref().chars() {
            if character.is_whitespace() || character.is_control() || ",]=%".contains(character) {
                out.extend(character.encode_utf8(&mut [0; 4]).bytes().map(percent_encode_byte));
            } else {
                out.push(character);
            }
        }
    }
}
