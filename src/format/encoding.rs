//! Telling a notes file in a legacy encoding, such as GBK, from one in UTF-8 with a few stray bytes.

use crate::{
    error::{Error, Result},
    text,
};
use bytemuck::{Pod, Zeroable};
use std::borrow::Cow;

/// Four Chinese characters. Fewer are taken for damage.
const FEWEST_LEGACY_BYTES: u32 = 8;

/// What the lines of a text say about its encoding. Surveys of parts add up to that of the whole.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Survey {
    /// The bytes beyond ASCII, in lines that are mostly not UTF-8 there.
    legacy_bytes: u32,
    /// Whether a line has UTF-8 that no legacy text spells by chance.
    has_utf8: u32,
}

impl Survey {
    pub fn of(bytes: &[u8]) -> Self {
        let has_long_sequence = |valid: &[u8]| valid.iter().any(|&byte| byte >= 0xe0);
        if str::from_utf8(bytes).is_ok() {
            return Self { legacy_bytes: 0, has_utf8: has_long_sequence(bytes).into() };
        }
        let of_line = |line: &[u8]| {
            let invalid: usize = line.utf8_chunks().map(|chunk| chunk.invalid().len()).sum();
            let high = line.iter().filter(|byte| !byte.is_ascii()).count();
            // No legacy encoding for East Asia has 0xff, and damage often does.
            let is_legacy = 4 * invalid > high && !line.contains(&0xff);
            Self {
                legacy_bytes: if is_legacy { high as u32 } else { 0 },
                has_utf8: (invalid == 0 && has_long_sequence(line)).into(),
            }
        };
        bytes.split(|&byte| byte == b'\n').map(of_line).sum()
    }

    pub fn has_legacy_text(self) -> bool {
        self.legacy_bytes >= FEWEST_LEGACY_BYTES
    }

    /// Refuses a file that is all in a legacy encoding. One that mixes encodings already must go on opening.
    pub fn check(self) -> Result<()> {
        if !self.has_legacy_text() || self.has_utf8 > 0 {
            return Ok(());
        }
        Err(Error::new(
            "it is not UTF-8, but in another encoding such as GBK",
            "Nothing was changed. Save it as UTF-8: in Notepad, with Save As; or with `iconv -f gbk -t utf-8`.",
        ))
    }
}

impl std::iter::Sum for Survey {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), |sum, part| Self {
            legacy_bytes: sum.legacy_bytes.saturating_add(part.legacy_bytes),
            has_utf8: sum.has_utf8 | part.has_utf8,
        })
    }
}

/// Refuses UTF-16 with no BOM, which `head` begins with if every other byte of it is NUL.
pub fn check_not_bare_utf16(head: &[u8]) -> Result<()> {
    match *head {
        [1..0x80, 0, 1..0x80, 0, ..] | [0, 1..0x80, 0, 1..0x80, ..] => {
            Err(Error::new("it is in UTF-16 with no BOM", "Nothing was changed. Save it as UTF-8."))
        }
        _ => Ok(()),
    }
}

/// Whether the lines of a whole file end in CR alone. In a file with any LF, a CR is part of a note's text.
pub fn has_cr_line_ends(bytes: &[u8]) -> bool {
    text::count_newlines(bytes) == 0 && bytes.contains(&b'\r')
}

/// A whole file, with LF for its line ends if those were CR.
pub fn with_lf_for_cr(bytes: Cow<'_, [u8]>) -> Cow<'_, [u8]> {
    if has_cr_line_ends(&bytes) {
        bytes.iter().map(|&byte| if byte == b'\r' { b'\n' } else { byte }).collect()
    } else {
        bytes
    }
}

#[cfg(test)]
mod tests {
    use super::Survey;

    fn gbk(text: &str) -> Vec<u8> {
        encoding_rs::GBK.encode(text).0.into_owned()
    }

    #[test]
    fn a_gbk_file_is_refused() {
        assert!(Survey::of(&gbk("[-] 决定用 pnpm\n[-] 周五不部署\n")).check().is_err());
    }

    #[test]
    fn stray_bytes_and_torn_characters_are_not_an_encoding() {
        let torn = &"[-] 周五不部署数据库".as_bytes()[..26];
        assert!(Survey::of(&[b"[-] \xff\xfe\xfd\xfc\xff\xfe\xfd\xfc\n[-] caf\xe9\n", torn].concat()).check().is_ok());
    }

    #[test]
    fn a_file_that_mixes_encodings_already_opens() {
        let survey = Survey::of(&[gbk("[-] 周五不部署\n"), "[-] 决定\n".into()].concat());
        assert!(survey.check().is_ok() && survey.has_legacy_text());
    }
}
