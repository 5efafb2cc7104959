//! Telling random text from names.

const SHORTEST: usize = 12;
/// Shorter hexadecimal text is mostly the beginning of a commit's hash.
const SHORTEST_HEX: usize = 16;
/// The log odds, in bits, at which text counts as random.
const THRESHOLD: f32 = 2.0;

/// For each letter, those that commonly follow it. These 260 pairs are 95% of those in programs' names.
const FOLLOWERS: [&str; 26] = [
    "bcdfgiklmnprstuvy",
    "abceilorsu",
    "acehiklorstu",
    "abdefilorsu",
    "abcdefgilmnopqrstvwxy",
    "aefilortu",
    "aehilnorsu",
    "aeiort",
    "abcdefglmnoprstvxz",
    "",
    "eis",
    "adeilostuy",
    "abeimopsu",
    "acdefgiklnostuv",
    "abcdfgiklmnoprstuvw",
    "aehiloprstuy",
    "u",
    "acdegiklmnoprstuvy",
    "acehilopstuy",
    "acehiloprstuy",
    "abcdegilmnprst",
    "aei",
    "aehinors",
    "eipt",
    "mpst",
    "e",
];

/// Symbols that passwords have and names do not.
pub fn is_password_symbol(byte: u8) -> bool {
    b"!@#$%^&*+".contains(&byte)
}

pub fn is_hexadecimal(text: &str) -> bool {
    text.trim_prefix("0x").bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-')
}

pub fn is_random(text: &str) -> bool {
    let bytes = text.as_bytes();
    let variety = bytes.iter().fold(0u128, |seen, byte| seen | 1 << (byte & 127)).count_ones();
    let counted = bytes.array_windows().filter(|[a, b]| a.wrapping_add(1) == *b).count();
    if bytes.len() < SHORTEST || variety < 7 || 2 * counted > bytes.len() || !text.contains(char::is_alphabetic) {
        return false;
    }
    if is_hexadecimal(text) {
        return bytes.len() >= SHORTEST_HEX;
    }
    // In text of one case, capitals say nothing.
    let has_small_letters = bytes.iter().any(u8::is_ascii_lowercase);
    let fold = |byte: u8| if has_small_letters { byte } else { byte.to_ascii_lowercase() };
    bytes.array_windows().map(|&[a, b]| log_odds(fold(a), fold(b))).sum::<f32>() >= THRESHOLD
}

/// How much likelier `b` is to follow `a` in random text than in a name, in bits.
fn log_odds(a: u8, b: u8) -> f32 {
    let spelling = || {
        let followers = FOLLOWERS[usize::from(a.to_ascii_lowercase() - b'a')];
        if followers.as_bytes().contains(&b.to_ascii_lowercase()) { -1.4 } else { 3.0 }
    };
    match (a, b) {
        (b'a'..=b'z' | b'A'..=b'Z', b'a'..=b'z') => spelling() - 0.8,
        (b'A'..=b'Z', b'A'..=b'Z') => spelling() + 1.0,
        (b'a'..=b'z', b'A'..=b'Z') => 1.8,
        (b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9') | (b'0'..=b'9', b'a'..=b'z') => 1.9,
        (b'0'..=b'9', b'A'..=b'Z') => 0.8,
        (b'0'..=b'9', b'0'..=b'9') => -0.4,
        (_, b'-' | b'_' | b'.' | b'/' | b':') => -1.5,
        _ if is_password_symbol(b) => 3.0,
        _ => 0.0,
    }
}
