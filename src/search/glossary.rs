//! Other words for the same thing: abbreviations, synonyms, and English for Chinese and back.

use super::tokens;
use foldhash::HashMap;
use std::sync::LazyLock;

/// Each word's stem or, for Chinese, its first two characters, to the word and its line.
static INDEX: LazyLock<HashMap<String, Vec<(&str, &str)>>> = LazyLock::new(|| {
    let mut index = HashMap::<_, Vec<_>>::default();
    for line in include_str!("glossary.txt").lines().filter(|line| !line.starts_with('#')) {
        for word in line.split(' ') {
            index
                .entry(pairs(word).next().map_or_else(|| tokens::stem(word).into_owned(), str::to_owned))
                .or_default()
                .push((word, line));
        }
    }
    index
});

/// The pairs of characters in a Chinese word. None in an English one.
pub fn pairs(word: &str) -> impl Iterator<Item = &str> {
    word.char_indices()
        .zip(word.char_indices().skip(1))
        .filter(|_| !word.is_ascii())
        .map(|((start, _), (at, last))| &word[start..at + last.len_utf8()])
}

/// The other words for the `term` of `query`.
pub fn related(term: &str, query: &str) -> Vec<&'static str> {
    let entries = INDEX.get(term).into_iter().flatten().filter(|(word, _)| word.is_ascii() || query.contains(word));
    entries.flat_map(|(word, line)| line.split(' ').filter(move |other| other != word)).collect()
}
