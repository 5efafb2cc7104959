//! A name that says "secret", followed by a value: settings, headers, options, URL parameters and sentences.

use super::{
    Suspicion, is_placeholder, leading,
    random::{is_hexadecimal, is_password_symbol, is_random},
};
use memchr::memmem;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    /// People make these up, so it need not be random.
    Password,
    Secret,
    /// Most keys are no secret: it depends on the word before.
    Key,
    /// A secret as a URL's parameter, and nothing elsewhere.
    Signature,
}

/// Each is searched for once, and stands for the words that begin with it.
const STEMS: [&str; 17] = [
    "pass",
    "pw",
    "授权码",
    "secret",
    "token",
    "key",
    "auth",
    "bearer",
    "credential",
    "sess",
    "sig",
    "cookie",
    "密码",
    "口令",
    "密钥",
    "秘钥",
    "令牌",
];

fn role_of(word: &str) -> Option<Role> {
    match word {
        "pass" | "pw" | "pwd" | "passwd" | "password" | "passphrase" | "密码" | "口令" | "授权码" => {
            Some(Role::Password)
        }
        "secret" | "secretkey" | "authkey" | "token" | "auth" | "authorization" | "bearer" | "credential"
        | "credentials" | "session" | "sessionid" | "sessid" | "cookie" | "密钥" | "秘钥" | "令牌" => {
            Some(Role::Secret)
        }
        "key" => Some(Role::Key),
        "sig" | "signature" => Some(Role::Signature),
        _ => None,
    }
}

/// Before "key" in a sentence, these make it a secret.
const SECRET_KEYS: [&str; 9] =
    ["api", "access", "secret", "private", "encryption", "signing", "master", "license", "app"];
/// Before the telling word, these make the value no secret.
const PUBLIC_KINDS: [&str; 21] = [
    "public",
    "pub",
    "publishable",
    "site",
    "host",
    "gpg",
    "page",
    "next",
    "continuation",
    "sync",
    "cache",
    "idempotency",
    "primary",
    "foreign",
    "partition",
    "sort",
    "row",
    "object",
    "s3",
    "file",
    "kms",
];
/// At the end of a name, these say that the value only describes the secret.
const DESCRIPTIONS: [&str; 19] = [
    "id",
    "ids",
    "name",
    "ref",
    "arn",
    "url",
    "uri",
    "path",
    "file",
    "type",
    "version",
    "address",
    "hash",
    "digest",
    "sha",
    "sha256",
    "checksum",
    "fingerprint",
    "thumbprint",
];

const LONGEST_NAME: usize = 40;
const LONGEST_VALUE: usize = 300;
/// How far from its name a value in a sentence may begin.
const NEAR: usize = 24;

fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || b"_-".contains(&byte)
}

pub fn find(text: &str, suspicion: Suspicion) -> Option<&'static str> {
    let lower = text.to_ascii_lowercase();
    let mut mentions = STEMS.iter().flat_map(|stem| {
        memmem::find_iter(lower.as_bytes(), stem).filter_map(|at| Mention::at(text, &lower, at, stem))
    });
    mentions.any(|mention| mention.has_value(suspicion)).then_some("a password or key after its name")
}

/// A name that says that its value is secret.
struct Mention<'a> {
    role: Role,
    /// A command-line option or an HTTP scheme, whose value follows after only a space.
    takes_next_word: bool,
    is_url_parameter: bool,
    /// All the text after the name.
    rest: &'a str,
}

/// The length of the word that begins `name`, which may be in camel case.
fn word_length(name: &str) -> usize {
    let capitals = leading(name, LONGEST_NAME, |byte| byte.is_ascii_uppercase()).len();
    if capitals > 1 { capitals } else { 1 + leading(&name[1..], LONGEST_NAME, |byte| byte.is_ascii_lowercase()).len() }
}

impl<'a> Mention<'a> {
    fn at(text: &'a str, lower: &str, at: usize, stem: &str) -> Option<Self> {
        let word_end = at + if stem.is_ascii() { word_length(&text[at..]) } else { stem.len() };
        let (word, ending) = (&lower[at..word_end], leading(&lower[word_end..], LONGEST_NAME, is_name_byte));
        let role = role_of(word)?;
        let before = &lower[lower.floor_char_boundary(at.saturating_sub(LONGEST_NAME))..at];
        let outside = before.trim_end_matches(|c: char| c.is_ascii() && is_name_byte(c as u8));
        let is_url_parameter = outside.ends_with(['?', '&']);
        let follows =
            |words: &[&str]| words.iter().any(|word| before.trim_end_matches(['_', '-', ' ']).ends_with(word));
        // The end of a longer word, as in "bypass" and "monkey".
        let is_suffix = before.ends_with(|c: char| c.is_ascii_alphabetic())
            && (text.as_bytes()[at].is_ascii_lowercase() || text.as_bytes()[at - 1].is_ascii_uppercase());
        let is_secret = match role {
            Role::Signature => is_url_parameter,
            Role::Key => follows(&SECRET_KEYS) || is_url_parameter || outside.len() < before.len() && !is_suffix,
            Role::Password | Role::Secret => word.len() > 4 || !is_suffix,
        };
        // A Chinese word ends where Latin letters begin.
        let ending = if stem.is_ascii() { ending } else { "" };
        let is_described = DESCRIPTIONS.iter().any(|word| ending.ends_with(word));
        (is_secret && !follows(&PUBLIC_KINDS) && !is_described).then(|| Self {
            role,
            takes_next_word: before[outside.len()..].starts_with("--") || word == "bearer",
            is_url_parameter,
            rest: &text[word_end + ending.len()..],
        })
    }

    fn has_value(&self, suspicion: Suspicion) -> bool {
        const SIGNS: [&str; 11] = ["=>", ":=", "=", ":", "：", "＝", ">", "是", "为", ", \"", ", '"];
        let rest = &self.rest[..self.rest.floor_char_boundary(LONGEST_VALUE)];
        let gap = rest.trim_start_matches(['"', '\'', '`', '*', '\\', ']', ' ', '\t']);
        let after_sign = SIGNS.iter().find_map(|sign| gap.strip_prefix(sign)).or(self.takes_next_word.then_some(rest));
        let Some(value) = after_sign.map(|text| self.value_in(text)) else { return self.has_value_in_sentence(rest) };
        let is_password = self.role == Role::Password && is_made_up_password(value, suspicion);
        (is_password || is_random(value)) && !is_placeholder(value)
    }

    /// The value comes next, or after a few words that end in one such as "is".
    fn has_value_in_sentence(&self, rest: &'a str) -> bool {
        const LINKS: [&str; 6] = [" is ", " to ", ": ", "是", "为", "改成"];
        let near = rest[..rest.floor_char_boundary(NEAR)].split(['\n', '.', '。', ';']).next().unwrap_or_default();
        let is_described = near.split([' ', ':']).any(|word| DESCRIPTIONS.contains(&word));
        let linked = LINKS.iter().filter_map(|link| Some(&rest[near.find(link)? + link.len()..]));
        let is_secret = |value: &str| {
            // Hexadecimal text is as likely a commit or an id, unless it has the length of a key.
            let is_id = is_hexadecimal(value) && ![32, 64].contains(&value.len());
            let is_long = value.len() >= 16 || self.role == Role::Password;
            is_long && is_random(value) && !is_id && !is_placeholder(value) && !value.contains(['/', '_', '.'])
        };
        let next = rest.starts_with([' ', '\t']).then_some(rest);
        !is_described && next.into_iter().chain(linked).map(|text| self.value_in(text)).any(is_secret)
    }

    /// The value that `text` begins with, without the quotes, markup and punctuation around it.
    fn value_in(&self, text: &'a str) -> &'a str {
        const OPENINGS: [char; 12] = ['"', '\'', '`', '\\', ' ', '\t', ':', '：', '“', '‘', '「', '《'];
        let text = text.trim_prefix("** ").trim_start_matches(OPENINGS);
        let text = ["Basic ", "basic ", "token ", "Token "].iter().fold(text, |text, scheme| text.trim_prefix(scheme));
        let ends_value = |byte: u8| b"\"'`\\,;|)>}".contains(&byte) || self.is_url_parameter && byte == b'&';
        let value = leading(text, LONGEST_VALUE, |byte| byte.is_ascii_graphic() && !ends_value(byte));
        let value = value.split_once("</").map_or(value, |(inside, _)| inside);
        // A call, an index or an operator makes it code.
        let is_code = value.contains(['(', '[']) || value.contains("&&") || value.contains("?.");
        if is_code { "" } else { value.trim_end_matches(['.', ':', '?', '=']) }
    }
}

/// Such as `Summer@2024` or, where passwords are expected, `hunter22`.
fn is_made_up_password(value: &str, suspicion: Suspicion) -> bool {
    let has = |is_kind: fn(&u8) -> bool| value.as_bytes().iter().any(is_kind);
    let (has_digit, has_symbol) = (has(u8::is_ascii_digit), value.bytes().any(is_password_symbol));
    let is_reference = value.contains(['.', '/', '{']);
    let is_mixed = match suspicion {
        Suspicion::Usual => value.len() >= 8 && has_digit && has_symbol,
        Suspicion::High => value.len() >= 6 && (has_digit || has_symbol),
    };
    is_mixed && has(u8::is_ascii_alphabetic) && !is_reference
}
