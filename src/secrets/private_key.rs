//! Private keys in PEM and PuTTY form.

use super::{is_placeholder, random::is_random};
use crate::text;
use memchr::memmem;

const MARKS: [&str; 2] = ["PRIVATE KEY-----", "PRIVATE KEY BLOCK-----"];

/// A key's mark with its body after it. The mark alone is only talk.
pub fn find(text: &str) -> Option<&'static str> {
    let has_body = |at: usize| {
        let following = text::clip(&text[at..], 400).replace('\\', "");
        let mut lines = following.split(|c: char| !c.is_ascii_alphanumeric() && !"+/".contains(c));
        lines.any(|line| line.len() >= 32 && is_random(line) && !is_placeholder(line))
    };
    MARKS.iter().flat_map(|mark| memmem::find_iter(text.as_bytes(), mark)).any(has_body).then_some("a private key")
}

/// Whether a file that begins with `text` is itself a key, and not code that quotes one.
pub fn is_key_file(text: &str) -> bool {
    if !MARKS.iter().any(|mark| memmem::find(text.as_bytes(), mark.as_bytes()).is_some()) {
        return text.starts_with("PuTTY-User-Key-File");
    }
    // A key may follow a title or many certificates.
    let is_encoded = |line: &&str| {
        line.starts_with("-----") || line.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+/=".contains(&byte))
    };
    let encoded: usize = text.lines().map(str::trim).filter(is_encoded).map(str::len).sum();
    let start = text.trim_start();
    let is_service_account = start.starts_with('{') && text::clip(start, 8 << 10).contains("\"private_key\"");
    2 * encoded > text.len()
        || start.starts_with("-----BEGIN ")
        || start.starts_with("Bag Attributes")
        || is_service_account
}
