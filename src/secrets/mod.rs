//! Spotting real-looking credentials, in notes and in files. Talk about them, hashes and placeholders pass.

mod assigned;
mod command;
mod prefixed;
mod private_key;
mod random;
mod url;

pub use private_key::is_key_file;

/// How much a value must look like a credential.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Suspicion {
    /// Prose and code, where a setting's value counts only if it is random.
    Usual,
    /// A place meant for credentials, where a password that a person made up counts too.
    High,
}

/// What kind of credential `text` holds, such as "a GitHub token".
pub fn find(text: &str, suspicion: Suspicion) -> Option<&'static str> {
    prefixed::find(text)
        .or_else(|| private_key::find(text))
        .or_else(|| url::find(text))
        .or_else(|| command::find(text))
        .or_else(|| assigned::find(text, suspicion))
}

/// Whether `value` stands in for a credential: a variable, a template's field or a sample.
fn is_placeholder(value: &str) -> bool {
    const OPENINGS: [&str; 10] = ["${", "$(", "#{", "%(", "%{", "@{", "{", "<", "[", "("];
    const WORDS: [&str; 10] =
        ["example", "xxxx", "****", "...", "your", "placeholder", "redacted", "changeme", "dummy", "replace"];
    let is_name = |name: &str| name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_:.".contains(&byte));
    let is_variable = value.strip_prefix('$').is_some_and(|name| is_name(name) && !random::is_random(name));
    let lower = value.to_ascii_lowercase();
    is_variable
        || value.strip_circumfix('%', '%').is_some_and(is_name)
        || OPENINGS.iter().any(|opening| value.starts_with(opening))
        || WORDS.iter().any(|word| lower.contains(word))
}

/// At most `most` bytes from the start of `text`, up to the first character that is not `wanted`.
fn leading(text: &str, most: usize, wanted: impl Fn(u8) -> bool) -> &str {
    &text[..text.bytes().take(most).take_while(|&byte| byte.is_ascii() && wanted(byte)).count()]
}

#[cfg(test)]
mod tests;
