//! Passwords on the command lines that take them without naming them.

use super::{is_placeholder, random::is_random};
use memchr::memmem;

const LONGEST: usize = 400;

/// A command, and the option that carries its password. With no option, the password is the next word.
const COMMANDS: [(&str, &str); 8] = [
    ("mysql", "-p"),
    ("mariadb", "-p"),
    ("mongo", "-p"),
    ("sshpass", "-p"),
    ("redis-cli", "-a"),
    (" login", "-p"),
    (" login", ""),
    ("curl", "-u"),
];

fn has_password(line: &str, option: &str) -> bool {
    let words: Vec<_> = line.split_ascii_whitespace().skip(1).collect();
    let is_password = |word: &str| {
        let word = word.trim_matches(['\'', '"', '`']);
        // curl takes `user:password`.
        let value = if option == "-u" { word.split_once(':').map_or("", |(_, password)| password) } else { word };
        value.is_ascii() && is_random(value) && !is_placeholder(value)
    };
    if option.is_empty() {
        return words.first().is_some_and(|word| word.len() >= 32 && !word.contains(['/', '.']) && is_password(word));
    }
    words.iter().enumerate().any(|(index, word)| match word.strip_prefix(option) {
        Some("") => words.get(index + 1).is_some_and(|next| is_password(next)),
        attached => attached.is_some_and(is_password),
    })
}

pub fn find(text: &str) -> Option<&'static str> {
    let line_at = |at: usize| text[at..text.floor_char_boundary(at + LONGEST)].lines().next().unwrap_or_default();
    let is_given = |(command, option): &(&str, &str)| {
        memmem::find_iter(text.as_bytes(), command).any(|at| has_password(line_at(at), option))
    };
    COMMANDS.iter().any(is_given).then_some("a password on a command line")
}
