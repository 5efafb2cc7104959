//! Safe access to a project's files. Every function here takes a [`Checked`] path, which only the sandbox makes.

mod checked;
pub mod edit;
pub mod grep;
mod ignore_rules;
pub mod list;
mod protection;
pub mod read;
mod sandbox;
pub mod walk;
pub mod write;

pub use checked::Checked;
pub use protection::Protection;
pub use sandbox::{Access, Reach, Sandbox};

use crate::error::{Error, Result};
use encoding_rs::{Encoding, UTF_8};

/// The encoding for a WHATWG label such as `gbk`; UTF-8 without one.
pub fn encoding(label: Option<&str>) -> Result<&'static Encoding> {
    let Some(label) = label.filter(|label| !label.is_empty()) else { return Ok(UTF_8) };
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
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

fn binary(shown: &str, size: u64) -> Error {
    Error::new(
        format!("{shown} is a binary file of {size} bytes"),
        "Only text can be read or edited. If it is UTF-16 with no BOM, set `encoding` to utf-16le.",
    )
}
