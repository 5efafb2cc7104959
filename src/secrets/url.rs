//! Credentials in addresses: a login's password, and webhooks, whose address is all that it takes to post.

use super::{
    is_placeholder, leading,
    random::{is_hexadecimal, is_random},
};
use memchr::memmem;

const LONGEST: usize = 2000;

fn is_address_byte(byte: u8) -> bool {
    byte.is_ascii_graphic() && !b"\"`".contains(&byte)
}

pub fn find(text: &str) -> Option<&'static str> {
    for at in memmem::find_iter(text.as_bytes(), "://") {
        let address = leading(&text[at + 3..], LONGEST, is_address_byte);
        if has_password(address) {
            return Some("a password in a URL");
        } else if is_webhook(address) {
            return Some("a webhook's address");
        }
    }
    // Go writes `user:password@tcp(host)`.
    let has_login = |at: usize| {
        let before = &text[text.floor_char_boundary(at.saturating_sub(200))..at];
        before.rsplit([' ', '"', '`', '\'', '=', '\n']).next().and_then(password_of).is_some()
    };
    memmem::find_iter(text.as_bytes(), "@tcp(").any(has_login).then_some("a password in a database's address")
}

/// The password in `user:password`, if it is a real one.
fn password_of(login: &str) -> Option<&str> {
    let (user, password) = login.split_once(':')?;
    Some(password).filter(|password| *password != user && is_real_password(password))
}

/// Where only a password can stand, it need not be random.
fn is_real_password(password: &str) -> bool {
    let lower = password.to_ascii_lowercase();
    let is_word = password.bytes().all(|byte| byte.is_ascii_alphabetic() || b"_-".contains(&byte));
    let names_itself = ["pass", "pwd", "secret", "token"].iter().any(|word| lower.contains(word));
    let is_label = is_word && (names_itself || password == password.to_ascii_uppercase());
    password.len() >= 4 && !is_label && !is_placeholder(password)
}

fn has_password(address: &str) -> bool {
    let login = address.split(['/', '?']).next().and_then(|authority| Some(authority.rsplit_once('@')?.0));
    let mut parameters = address.split(['?', '&', ';']).skip(1).filter_map(|pair| pair.strip_prefix("password="));
    // A token may stand where the user's name does.
    let is_secret = |login: &str| password_of(login).is_some() || login.len() >= 36 && is_random(login);
    login.is_some_and(is_secret) || parameters.any(is_real_password)
}

fn is_webhook(address: &str) -> bool {
    let is_mark = |part: &&str| {
        ["hook", "hooks", "webhook", "webhooks", "webhookb2"].contains(part)
            || part.starts_with("hooks.")
            || *part == "api.telegram.org"
    };
    let is_secret = |part: &str| {
        let part = leading(part, LONGEST, |byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        let is_commit = part.len() == 40 && is_hexadecimal(part);
        part.len() >= 20 && !is_commit && is_random(part) && !is_placeholder(part)
    };
    address.split(['/', ':']).skip_while(|part| !is_mark(part)).any(is_secret)
}
