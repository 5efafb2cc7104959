//! A query's terms. No text is a syntax error, since there is no syntax.

use super::{
    Index, Selection, glossary,
    tokens::{self, Kind},
};
use std::{collections::BTreeSet, ops::Range};

/// The most words that one beginning or typo stands for.
const MOST_GUESSES: usize = 24;
/// Guessing is slow, so a very long query gets it only for its first words.
const MOST_GUESSED: usize = 64;

pub(super) struct Term {
    pub stem: String,
    pub kind: Kind,
    /// How many notes have the stem.
    pub frequency: usize,
    /// What counts in a note that lacks the stem: guesses at what was meant, and other words for it.
    pub stand_ins: Vec<String>,
}

/// The terms of `query`, those that no note has included, rarest first.
pub(super) fn terms(query: &str, selection: &Selection) -> Vec<Term> {
    let mut found: Vec<(String, Kind)> = Vec::new();
    tokens::tokenize(query, |token, kind| found.push((token.to_owned(), kind)));
    if !found.iter().all(|(token, _)| tokens::is_common(token)) {
        found.retain(|(token, _)| !tokens::is_common(token));
    }
    let index = selection.index;
    let is_present = |stem: &str| index.docs_with(stem).any(|doc| selection.admits(doc));
    // A keyword that is there means itself. A question's words are more often not the note's own.
    let is_question = found.iter().filter(|(_, kind)| matches!(kind, Kind::Word | Kind::Pair)).count() > 2;
    let mut terms: Vec<Term> = Vec::new();
    for (token, kind) in found {
        let stem = tokens::stem(&token).into_owned();
        if terms.iter().any(|term| term.stem == stem) {
            continue;
        }
        let (is_missing, mut stand_ins) = (!is_present(&stem), Vec::new());
        if is_missing || is_question {
            for word in glossary::related(&stem, query) {
                // Of a longer Chinese word, the rarest pair stands for the whole.
                let pair = glossary::pairs(word).min_by_key(|pair| index.frequency(pair));
                stand_ins.push(pair.map_or_else(|| tokens::stem(word).into_owned(), str::to_owned));
            }
        }
        if is_missing && matches!(kind, Kind::Word | Kind::Whole) && terms.len() < MOST_GUESSED {
            stand_ins.extend(guesses(&token, index).filter(|stem| is_present(stem)).take(MOST_GUESSES));
        }
        stand_ins.sort_unstable();
        stand_ins.dedup();
        stand_ins.retain(|other| *other != stem);
        terms.push(Term { frequency: index.frequency(&stem).unwrap_or(0), stem, kind, stand_ins });
    }
    terms.sort_by_key(|term| term.frequency);
    terms
}

/// The stems of the words that begin with `word`, or are one slip of the finger away from it.
fn guesses(word: &str, index: &Index) -> impl Iterator<Item = String> + use<> {
    let mut words = BTreeSet::new();
    let is_number = !word.contains(char::is_alphabetic);
    if word.chars().count() >= 3 - usize::from(!is_number) {
        for layer in &index.layers {
            words.extend(layer.segment.dictionary().words_beginning(word).take(8 * MOST_GUESSES).map(<[u8]>::to_vec));
        }
        // `404` is not the beginning of `4040`, but `1.2` is of `1.2.3`.
        words.retain(|found| !is_number || found.get(word.len()).is_some_and(|next| !next.is_ascii_digit()));
    }
    // One digit more or less is another code, not a typo.
    if word.chars().count() >= 4 && word.chars().all(char::is_alphabetic) {
        words.extend(typos(word, index));
    }
    let mut words: Vec<_> = words.into_iter().filter_map(|word| String::from_utf8(word).ok()).collect();
    words.sort_by_key(String::len);
    words.into_iter().filter(|word| !tokens::is_common(word)).map(|word| tokens::stem(&word).into_owned())
}

fn typos(word: &str, index: &Index) -> Vec<Vec<u8>> {
    let letters: Vec<char> = word.chars().collect();
    let (first, rest) = word.split_at(letters[0].len_utf8());
    // A slip in the first letter leaves few candidates; any other leaves the first letter to search by.
    let mut candidates = vec![rest.to_owned(), [letters[1], letters[0]].iter().chain(&letters[2..]).collect()];
    candidates.extend(('a'..='z').flat_map(|letter| [format!("{letter}{rest}"), format!("{letter}{word}")]));
    candidates.retain(|candidate| letters.len() > 4 && index.frequency(candidate).is_some());
    let mut found: Vec<_> = candidates.into_iter().map(String::into_bytes).collect();
    for layer in &index.layers {
        let near = layer
            .segment
            .dictionary()
            .words_beginning(first)
            .filter(|other| other.len().abs_diff(word.len()) <= first.len());
        let is_typo = |other: &&[u8]| str::from_utf8(other).is_ok_and(|other| is_one_slip(word, other));
        found.extend(near.filter(is_typo).map(<[u8]>::to_vec));
    }
    found
}

/// One letter added, dropped or changed, or two swapped. A general edit distance is too slow for a whole vocabulary.
fn is_one_slip(a: &str, b: &str) -> bool {
    let same = a.floor_char_boundary(a.bytes().zip(b.bytes()).take_while(|(x, y)| x == y).count());
    let (a, b) = (&a[same..], &b[same..]);
    let (mut after_a, mut after_b) = (a.chars(), b.chars());
    let (first_a, first_b) = (after_a.next(), after_b.next());
    after_a.as_str() == after_b.as_str()
        || after_a.as_str() == b
        || a == after_b.as_str()
        || after_a.next() == first_b && after_b.next() == first_a && after_a.as_str() == after_b.as_str()
}

/// The places in `text` that match any of the indexed `terms`.
pub fn highlights(text: &str, terms: &[String]) -> Vec<Range<usize>> {
    let mut ranges = Vec::new();
    let mut position = 0;
    while let Some(character) = text[position..].chars().next() {
        let rest = &text[position..];
        let length = rest.find(|c| !tokens::is_word_character(c)).unwrap_or(rest.len()).max(character.len_utf8());
        let suffix = rest[length..].bytes().take(2).take_while(|byte| b"#+".contains(byte)).count();
        let mut matches = false;
        tokens::tokenize(&rest[..length + suffix], |token, _| {
            matches |= terms.iter().any(|t| *t == tokens::stem(token))
        });
        if matches {
            ranges.push(position..position + length);
        }
        position += length;
    }
    ranges
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::seeded())]
        #[test]
        fn one_slip_agrees_with_the_edit_distance(a in "[abéê]{0,4}", b in "[abéê]{0,4}") {
            prop_assert_eq!(super::is_one_slip(&a, &b), strsim::osa_distance(&a, &b) <= 1);
        }
    }
}
