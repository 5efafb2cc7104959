//! Text to search tokens. A change here needs a new `segment::MAGIC`.

use rust_stemmers::{Algorithm, Stemmer};
use std::borrow::Cow;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// Longer tokens are cut to this many bytes, in notes and queries alike.
const LONGEST: usize = 64;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Word,
    /// A piece of a word, as `session` is of `checkoutSession`.
    Piece,
    /// An identifier, version or name such as `c#`, taken whole.
    Whole,
    /// A Chinese, Japanese or Korean character with no other beside it.
    LoneCharacter,
    Character,
    /// Two such characters in a row.
    Pair,
}

pub fn is_cjk(character: char) -> bool {
    matches!(character as u32,
        0x1100..=0x11ff | 0x3005..=0x3007 | 0x3041..=0x30fa | 0x30fc..=0x31ff | 0x3400..=0x9fff
        | 0xac00..=0xd7af | 0xf900..=0xfaff | 0xff66..=0xff9f | 0x20000..=0x323af
        // Thai, Lao, Burmese and Khmer put no spaces between words either.
        | 0x0e00..=0x0eff | 0x1000..=0x109f | 0x1780..=0x17ff)
}

pub fn is_word_character(character: char) -> bool {
    character.is_ascii_alphanumeric()
        || !character.is_ascii() && !is_cjk(character) && (character.is_alphanumeric() || is_combining_mark(character))
}

pub fn stem(token: &str) -> Cow<'_, str> {
    if token.len() > 2 && token.bytes().all(|byte| byte.is_ascii_lowercase()) {
        Stemmer::create(Algorithm::English).stem(irregular_base(token).unwrap_or(token))
    } else {
        token.into()
    }
}

/// The first three bytes or so of the token's stem, mostly without stemming it.
pub fn stem_head(token: &str) -> Cow<'_, str> {
    let head = |text: &'_ str| text.ceil_char_boundary(3);
    match irregular_base(token).unwrap_or(token) {
        // Only the stem of a short word can begin otherwise, as `tri` does for `try`.
        base if base.len() <= 5 => {
            let stem = stem(token);
            stem[..head(&stem)].to_owned().into()
        }
        base => base[..head(base)].into(),
    }
}

/// Common forms that a suffix stripper cannot join to their base.
fn irregular_base(word: &str) -> Option<&'static str> {
    Some(match word {
        "began" | "begun" => "begin",
        "bought" => "buy",
        "broke" | "broken" => "break",
        "brought" => "bring",
        "built" => "build",
        "came" => "come",
        "caught" => "catch",
        "children" => "child",
        "chose" | "chosen" => "choose",
        "drew" | "drawn" => "draw",
        "drove" | "driven" => "drive",
        "felt" => "feel",
        "forgot" | "forgotten" => "forget",
        "found" => "find",
        "froze" | "frozen" => "freeze",
        "gave" | "given" => "give",
        "got" | "gotten" => "get",
        "grew" | "grown" => "grow",
        "held" => "hold",
        "hid" | "hidden" => "hide",
        "hung" => "hang",
        "indices" => "index",
        "kept" => "keep",
        "knew" | "known" => "know",
        "lost" => "lose",
        "made" => "make",
        "meant" => "mean",
        "met" => "meet",
        "paid" => "pay",
        "ran" => "run",
        "rebuilt" => "rebuild",
        "said" => "say",
        "saw" | "seen" => "see",
        "sent" => "send",
        "shown" => "show",
        "sold" => "sell",
        "spent" => "spend",
        "taught" => "teach",
        "threw" | "thrown" => "throw",
        "told" => "tell",
        "took" | "taken" => "take",
        "went" | "gone" | "goes" => "go",
        "won" => "win",
        "wrote" | "written" => "write",
        _ => return None,
    })
}

/// Removes accents and folds full-width forms. Case stays, since it marks the pieces of an identifier.
pub fn fold(text: &str) -> Cow<'_, str> {
    let is_plain = |character: char| character.is_ascii() || ('\u{4e00}'..='\u{9fff}').contains(&character);
    if text.is_ascii() {
        return text.into();
    }
    let mut folded = String::with_capacity(text.len());
    let mut rest = text;
    // Normalising is slow, and most characters need none.
    while let Some(start) = rest.find(|character| !is_plain(character)) {
        let end = rest[start..].find(is_plain).map_or(rest.len(), |length| start + length);
        folded.push_str(&rest[..start]);
        for character in rest[start..end].nfkd().filter(|c| !('\u{300}'..='\u{36f}').contains(c)).nfc() {
            match character {
                '’' => folded.push('\''),
                'ß' => folded.push_str("ss"),
                'ς' => folded.push('σ'),
                'ø' | 'Ø' => folded.push('o'),
                'ł' | 'Ł' => folded.push('l'),
                'đ' | 'Đ' => folded.push('d'),
                'ı' => folded.push('i'),
                _ => folded.push(character),
            }
        }
        rest = &rest[end..];
    }
    folded.push_str(rest);
    folded.into()
}

/// Splits off what a note is about, if it begins as in `Deploys: ...`.
pub fn split_subject(text: &str) -> (&str, &str) {
    let head = &text[..text.floor_char_boundary(48)];
    let end = head.find(": ").or_else(|| head.find('：')).filter(|&end| head[..end].split(' ').count() <= 4);
    text.split_at(end.unwrap_or(0))
}

/// Calls `emit` with each token of `text`, in lower case and not yet stemmed.
pub fn tokenize(text: &str, emit: impl FnMut(&str, Kind)) {
    let text = fold(text);
    let mut out = Emitter { emit, buffer: String::new() };
    let mut position = 0;
    while let Some(skipped) = text[position..].find(|character| is_word_character(character) || is_cjk(character)) {
        let (before, rest) = text.split_at(position + skipped);
        let length = if rest.starts_with(is_cjk) { out.characters(rest) } else { out.compound(before, rest) };
        position += skipped + length;
    }
}

struct Emitter<F> {
    emit: F,
    buffer: String,
}

fn word_length(text: &str) -> usize {
    text.find(|character| !is_word_character(character)).unwrap_or(text.len())
}

impl<F: FnMut(&str, Kind)> Emitter<F> {
    fn send(&mut self, parts: &[&str], kind: Kind) {
        self.buffer.clear();
        self.buffer.extend(parts.iter().copied());
        if self.buffer.is_ascii() {
            self.buffer.make_ascii_lowercase();
        } else {
            self.buffer = self.buffer.to_lowercase().replace('ς', "σ");
        }
        (self.emit)(&self.buffer[..self.buffer.floor_char_boundary(LONGEST)], kind);
    }

    fn characters(&mut self, text: &str) -> usize {
        let run = &text[..text.find(|character| !is_cjk(character)).unwrap_or(text.len())];
        let mut previous = None;
        for (start, character) in run.char_indices() {
            let end = start + character.len_utf8();
            (self.emit)(&run[start..end], if end - start == run.len() { Kind::LoneCharacter } else { Kind::Character });
            if let Some(previous) = previous.replace(start) {
                (self.emit)(&run[previous..end], Kind::Pair);
            }
        }
        run.len()
    }

    /// Takes words joined by `.`, `_` or `-` from the start of `text`, and returns the length used.
    fn compound(&mut self, before: &str, text: &str) -> usize {
        let first = word_length(text);
        let mut end = first;
        loop {
            let joint = text[end..].bytes().take_while(|&byte| byte == b'_').count();
            let joint = joint.max(usize::from(text[end..].starts_with(['.', '-'])));
            match word_length(&text[end + joint..]) {
                0 => break,
                length => end += joint + length,
            }
        }
        let (compound, after) = text.split_at(end);
        let suffix = ["++", "#"].into_iter().find(|suffix| after.starts_with(suffix));
        if let Some(suffix) =
            suffix.filter(|suffix| !after[suffix.len()..].starts_with(char::is_alphabetic) || end == 1)
        {
            let last = compound.rsplit(['.', '_', '-']).next().unwrap_or(compound);
            self.send(&[last, suffix], Kind::Whole);
            if end <= 1 {
                return end;
            }
        }
        if before.strip_suffix('.').is_some_and(|rest| !rest.ends_with(|c| c == '.' || is_word_character(c))) {
            self.send(&[".", &text[..first]], Kind::Whole);
        }
        if end == first
            && compound.bytes().skip(1).all(|byte| byte.is_ascii_lowercase())
            && compound.as_bytes()[0] > b'9'
        {
            self.send(&[compound], Kind::Word);
        } else {
            self.identifier(compound);
        }
        let contraction = after.strip_prefix('\'').map(|rest| &rest[..word_length(rest)]);
        end + contraction.filter(|c| ["s", "t", "d", "m", "ll", "re", "ve"].contains(c)).map_or(0, |c| c.len() + 1)
    }

    fn identifier(&mut self, compound: &str) {
        if compound.contains('.') {
            self.send(&[compound], Kind::Whole);
            // Versions and addresses, also inside `v1.2.3` or `node-20.11`, and their beginnings.
            for run in compound.split(|c: char| c != '.' && !c.is_ascii_digit()).map(|run| run.trim_matches('.')) {
                let ends = run.match_indices('.').map(|(at, _)| at).chain([run.len()]).skip(1).take(4);
                ends.filter(|&end| end < compound.len()).for_each(|end| self.send(&[&run[..end]], Kind::Piece));
            }
        }
        for name in compound.split('.') {
            let mut all = Vec::new();
            for word in name.split(['_', '-']).filter(|word| !word.is_empty()) {
                let pieces = pieces(word);
                let is_code = word.len() > 2 && word.contains(|c: char| c.is_ascii_digit());
                self.send(&[word], if pieces.len() > 1 || is_code { Kind::Whole } else { Kind::Word });
                if pieces.len() > 1 {
                    pieces.iter().filter(|piece| piece.len() > 1).for_each(|piece| self.send(&[piece], Kind::Piece));
                }
                all.extend(pieces);
            }
            // Joined, an identifier is the same token in every case style.
            if name.contains(['_', '-']) {
                self.send(&all, Kind::Whole);
            }
            if (3..=8).contains(&all.len()) {
                all.windows(2).for_each(|pair| self.send(pair, Kind::Piece));
            }
        }
    }
}

/// Splits `parseHTTPResponse2` into `parse`, `HTTP`, `Response` and `2`. A hash stays whole.
fn pieces(word: &str) -> Vec<&str> {
    let bytes = word.as_bytes();
    let mut pieces = Vec::new();
    let (mut start, mut digit_edges) = (0, 0);
    for at in (1..bytes.len()).filter(|&at| word.is_char_boundary(at)) {
        let (previous, current, rest) = (bytes[at - 1], bytes[at], &bytes[at + 1..]);
        let digit_edge = previous.is_ascii_digit() != current.is_ascii_digit();
        let begins_word = rest.first().is_some_and(u8::is_ascii_lowercase) && rest != b"s";
        if digit_edge || current.is_ascii_uppercase() && (!previous.is_ascii_uppercase() || begins_word) {
            pieces.push(&word[start..at]);
            start = at;
            digit_edges += usize::from(digit_edge);
        }
    }
    pieces.push(&word[start..]);
    if digit_edges > 2 { vec![word] } else { pieces }
}

/// Words that say little about what a note is about. They are indexed, and skipped in most queries.
pub fn is_common(token: &str) -> bool {
    static COMMON: std::sync::LazyLock<foldhash::HashSet<&str>> = std::sync::LazyLock::new(|| {
        "a about again also am an and any are aren as at be because been being both but by can could couldn did didn \
         do does doesn doing don each for from had has have having he her here hers him his how i if in into is isn \
         it its just me might more most much must my of on or our ours please she should shouldn so some such than \
         that the their theirs them then there these they this those to too us very was wasn we were what when where \
         which while who whom whose why will with would you your \
         的 了 是 吗 呢 吧 啊 么 什 怎 哪 谁 我 们 你 这 那 和 在 有 个 把 被 就 都 也 请 何 \
         什么 怎么 如何 为什 哪些 哪个 哪里 我们 你们 这个 那个 是否 多少 怎样 么样 是什 是怎 是哪 是谁 在哪 有哪 一个 请问 \
         の は が を に で と です ます"
            .split_whitespace()
            .collect()
    });
    COMMON.contains(token)
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    fn tokens(text: &str) -> Vec<String> {
        let mut all = Vec::new();
        tokenize(text, |token, _| all.push(stem(token).into_owned()));
        all
    }

    #[test]
    fn spellings_of_one_thing_share_a_token() {
        for (token, spellings) in [
            ("maxretri", &["maxRetries", "MAX_RETRIES", "max-retries", "setMaxRetries"][..]),
            ("cafe", &["Café", "CAFE\u{301}", "ｃａｆｅ"]),
            ("1.2.3", &["v1.2.3", "lib-1.2.3.", "1.2.3"]),
            ("c#", &["C#", "用C#写", "C#10"]),
            ("pnpm", &["用pnpm代替", "pnpm's"]),
            ("ガイ", &["ｶﾞｲﾄﾞ", "ガイド"]),
        ] {
            for spelling in spellings {
                assert!(tokens(spelling).contains(&token.to_owned()), "{spelling}: {:?}", tokens(spelling));
            }
        }
        assert_eq!(tokens("C++ C#"), ["c++", "c#"]);
    }

    proptest! {
        #![proptest_config(crate::seeded())]
        #[test]
        fn tokens_are_short_and_never_empty(text in r"([a-cA-C0-2._#+' 好é😀ｶ-]|\PC){0,90}") {
            for token in tokens(&text) {
                prop_assert!((1..=LONGEST).contains(&token.len()), "{token:?}");
            }
        }
    }
}
