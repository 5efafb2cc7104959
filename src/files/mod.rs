//! Safe access to a project's files. Every function here takes a [`Checked`] path, which only the sandbox makes.

mod checked;
pub mod edit;
pub mod glob;
pub mod grep;
pub mod image;
pub mod list;
pub mod moving;
mod protection;
pub mod read;
mod sandbox;
mod seen;
mod text_format;
pub mod walk;
pub mod write;

pub use checked::Checked;
pub use protection::{ClientFiles, Protection, SCREENED};
pub use sandbox::{Access, Reach, Sandbox, Workspace};
pub use seen::Seen;

use crate::error::{Error, Result};
use encoding_rs::{Encoding, UTF_8};

/// Windows' names that are not labels too.
const CODE_PAGES: [(&str, &str); 4] =
    [("cp936", "gbk"), ("cp950", "big5"), ("cp932", "shift_jis"), ("cp949", "euc-kr")];

/// The encoding for a WHATWG label such as `gbk`; UTF-8 without one.
pub fn encoding(label: Option<&str>) -> Result<&'static Encoding> {
    let Some(label) = label.filter(|label| !label.is_empty()) else { return Ok(UTF_8) };
    let code_page = CODE_PAGES.iter().find(|(name, _)| name.eq_ignore_ascii_case(label));
    Encoding::for_label_no_replacement(code_page.map_or(label, |(_, label)| label).as_bytes()).ok_or_else(|| {
        let cause = format!("{:?} is not an encoding", crate::text::clip(label, 40));
        Error::usage("encoding", cause, "Use a WHATWG label, such as gbk, big5, shift_jis, windows-1252 or utf-16le.")
    })
}

fn not_decodable(shown: &str, encoding: &'static Encoding) -> Error {
    Error::new(
        format!("{shown} is not valid {}", encoding.name()),
        "Name its encoding with `encoding`, such as gbk, big5, shift_jis or windows-1252.",
    )
}

fn unfit_character(text: &str, encoding: &'static Encoding) -> Error {
    let unfit = text.chars().find(|c| crate::text::encode(c.encode_utf8(&mut [0; 4]), encoding).is_none());
    let what = unfit.map_or("the new text there".into(), |c| format!("{c:?} (U+{:04X})", c as u32));
    let cause = format!("the encoding {} cannot hold {what}", encoding.name());
    Error::new(cause, "Use other characters, or convert the file to UTF-8 first.")
}

fn binary(shown: &str, size: u64) -> Error {
    Error::new(
        format!("{shown} is a binary file of {size} bytes"),
        "Only text can be read or edited. If it is UTF-16 with no BOM, set `encoding` to utf-16le.",
    )
}
