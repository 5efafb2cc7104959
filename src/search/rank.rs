//! The one ranking: a note's own score, by words and meaning, lifted by its run and by dates.
//!
//! The weights here, in `bm25` and in `fusion` were chosen with `benches/recall.py`, as one set for all data.

use super::{Doc, Index, Selection, Verdict, bm25::WordScores, dates::Period, fusion::Fusion, index::NO_TIME, query};
use foldhash::HashMap;
use std::{cmp::Reverse, collections::BinaryHeap, ops::Range};

/// Notes saved at most this far apart, in milliseconds, form a run.
const RUN_GAP: i64 = 30 * 60 * 1000;
/// How far a run is followed each way.
const RUN_REACH: usize = 24;
/// The runs of this many of the best notes are ranked in full.
const SEEDS: usize = 24;
/// What a note gains from each neighbour's score, from its whole run's, from a named date and from exact identifiers.
const NEIGHBOURS: [(isize, f32); 4] = [(-2, 0.18), (-1, 0.225), (1, 0.135), (2, 0.09)];
const RUN: f32 = 0.4;
const DATE: f32 = 0.9;
const EXACT: f32 = 0.3;
/// The similarity at which a note of another project is worth a mention.
const CLEARLY_ALIKE: f32 = 0.5;

pub struct Ranking {
    /// The best first.
    pub docs: Vec<Doc>,
    pub has_more: bool,
    pub has_more_elsewhere: bool,
    /// The indexed terms that matched, for highlighting.
    pub terms: Vec<String>,
}

/// The `count` admitted notes with the highest positive scores.
fn best(selection: &Selection, count: usize, scores: &[f32]) -> Vec<Doc> {
    const BLOCK: usize = 32;
    // Positive floats order as their bits do.
    let mut heap: BinaryHeap<Reverse<(u32, Doc)>> = BinaryHeap::new();
    let mut floor = 0.0;
    // Backwards, so that of equal notes the newest stay.
    for (block, scores) in scores.chunks(BLOCK).enumerate().rev() {
        // With no early exit, this test compiles to a few vector instructions.
        if !scores.iter().fold(false, |any, &score| any | (score > floor)) {
            continue;
        }
        for (doc, &score) in (block * BLOCK..block * BLOCK + scores.len()).zip(scores).rev() {
            if score > floor && selection.admits(doc) {
                heap.push(Reverse((score.to_bits(), doc)));
                if heap.len() > count {
                    floor = heap.pop().map_or(floor, |Reverse((bits, _))| f32::from_bits(bits));
                }
            }
        }
    }
    heap.into_sorted_vec().into_iter().map(|Reverse((_, doc))| doc).collect()
}

/// The run around `doc`. Notes with one stamp were imported together, and form none.
fn run_around(index: &Index, doc: Doc) -> Range<Doc> {
    let project = &index.label(doc).project;
    let joins = |later: Doc| {
        let (a, b) = (index.row(later - 1), index.row(later));
        a.time != NO_TIME
            && (1..=RUN_GAP).contains(&b.time.saturating_sub(a.time))
            && index.label(if later > doc { later } else { later - 1 }).project == *project
    };
    let before = (1..=doc).rev().take(RUN_REACH).take_while(|&later| joins(later)).count();
    let after = (doc + 1..index.size()).take(RUN_REACH).take_while(|&later| joins(later)).count();
    doc - before..doc + after + 1
}

/// What each note scores by itself: about 1 for the best, and zero for one that does not match.
struct OwnScores {
    words: WordScores,
    /// Brings the best score by words to 1.
    scale: f32,
    with_meaning: Option<Vec<f32>>,
}

impl OwnScores {
    fn by_words(&self, doc: Doc) -> f32 {
        self.words.scores[doc] * self.scale
    }

    fn of(&self, doc: Doc) -> f32 {
        self.with_meaning.as_ref().map_or_else(|| self.by_words(doc), |scores| scores[doc])
    }

    /// `by_words` are the best notes so far. Nothing if the query is about nothing in the selection.
    fn fuse(&self, selection: &Selection, similarity: &[f32], by_words: &[Doc]) -> Option<Vec<f32>> {
        let closest = best(selection, 1, similarity).first().map_or(0.0, |&doc| similarity[doc]);
        let fusion = Fusion::new(similarity, closest, &self.words, by_words)?;
        Some(self.words.scores.iter().enumerate().map(|(doc, score)| fusion.score(doc, score * self.scale)).collect())
    }

    /// What a note gains from its neighbours in its `run`.
    fn of_neighbours(&self, doc: Doc, run: &Range<Doc>) -> f32 {
        let lift = |&(step, share): &(isize, f32)| {
            doc.checked_add_signed(step).filter(|other| run.contains(other)).map(|other| share * self.by_words(other))
        };
        NEIGHBOURS.iter().filter_map(lift).sum()
    }
}

/// Greater is better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    is_exactly_the_query: bool,
    /// Positive floats order as their bits do.
    score: u32,
    doc: Doc,
}

/// The full scores of the `seeds` and of the matching notes in their runs.
fn in_context(
    selection: &Selection,
    own: &OwnScores,
    seeds: Vec<Doc>,
    is_timely: impl Fn(Doc) -> bool,
) -> HashMap<Doc, f32> {
    let mut scores = HashMap::<Doc, f32>::default();
    for seed in seeds {
        if scores.contains_key(&seed) {
            continue;
        }
        let run = run_around(selection.index, seed);
        let of_run = RUN * own.words.of_run(run.clone());
        // Context only lifts a note that matches by itself.
        for doc in run.clone().filter(|&doc| own.of(doc) > 0.0 && selection.admits(doc)) {
            let context = own.of_neighbours(doc, &run) + of_run;
            let score = own.of(doc) + context + DATE * f32::from(is_timely(doc)) + EXACT * own.words.exactness(doc);
            scores.entry(doc).and_modify(|known| *known = known.max(score)).or_insert(score);
        }
    }
    scores
}

/// Ranks the notes of `selection`. `similarity` has how close each note is in meaning, or NaN where that is unknown.
pub fn rank(query: &str, selection: &Selection, similarity: Option<&[f32]>, limit: usize) -> Ranking {
    let (index, terms) = (selection.index, query::terms(query, selection));
    let (words, count) = (WordScores::score(index, &terms), limit.saturating_add(1).max(SEEDS));
    let mut seeds = best(selection, count, &words.scores);
    let scale = seeds.first().map_or(1.0, |&top| words.scores[top].recip());
    let mut own = OwnScores { words, scale, with_meaning: None };
    if let Some(similarity) = similarity {
        own.with_meaning = own.fuse(selection, similarity, &seeds);
        match &own.with_meaning {
            Some(scores) => seeds.append(&mut best(selection, count, scores)),
            None => seeds.clear(),
        }
    }

    let windows = Period::named_in(query).map(|period| period.windows()).unwrap_or_default();
    let is_timely = |doc: Doc| windows.iter().any(|window| window.contains(&index.row(doc).time));
    if !windows.is_empty() && !seeds.is_empty() {
        let if_timely = |doc| if own.of(doc) > 0.0 && is_timely(doc) { own.of(doc) } else { 0.0 };
        seeds.append(&mut best(selection, count, &(0..index.size()).map(if_timely).collect::<Vec<_>>()));
    }

    // A query that is one identifier or code asks for exactly that.
    let is_one_word = !query.trim().contains(char::is_whitespace) && query.is_ascii();
    let place = |(doc, score): (Doc, f32)| Place {
        is_exactly_the_query: is_one_word && own.words.exactness(doc) > 0.99,
        score: score.to_bits(),
        doc,
    };
    let mut places: Vec<_> = in_context(selection, &own, seeds, is_timely).into_iter().map(place).collect();
    places.sort_unstable_by(|a, b| b.cmp(a));
    let is_match = |doc: Doc| own.by_words(doc) > 0.0 || similarity.is_some_and(|close| close[doc] > CLEARLY_ALIKE);
    Ranking {
        has_more: places.len() > limit,
        has_more_elsewhere: selection.docs(Verdict::Elsewhere).any(is_match),
        docs: places.into_iter().take(limit).map(|place| place.doc).collect(),
        terms: terms.into_iter().flat_map(|term| term.stand_ins.into_iter().chain([term.stem])).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{search::Filter, storage::Text};

    /// The positions of `notes`, best first.
    fn ranked(query: &str, notes: &[&str], similarity: Option<&[f32]>) -> Vec<Doc> {
        let index = Index::of_text(&Text(notes.iter().flat_map(|note| format!("[-] {note}\n").into_bytes()).collect()));
        rank(query, &Selection::new(&index, &Filter::default()), similarity, 10).docs
    }

    #[test]
    fn a_rare_word_outweighs_a_common_one() {
        assert_eq!(ranked("kafka queue", &["kafka lag", "queue lag", "queue size"], None)[0], 0);
    }

    #[test]
    fn of_two_notes_with_a_word_the_shorter_is_first() {
        assert_eq!(ranked("redis", &["redis runs", "redis runs beside seven other services"], None), [0, 1]);
    }

    #[test]
    fn a_subject_outweighs_a_mention() {
        assert_eq!(ranked("deploys", &["Deploys: never late", "never late deploys"], None), [0, 1]);
    }

    #[test]
    fn of_equal_notes_the_later_is_first() {
        assert_eq!(ranked("redis", &["redis one", "redis two"], None), [1, 0]);
    }

    #[test]
    fn one_character_of_a_chinese_word_is_no_match() {
        assert_eq!(ranked("部署", &["明天部署", "全部完成"], None), [0]);
    }

    #[test]
    fn meaning_finds_a_note_with_none_of_the_words() {
        assert_eq!(ranked("fruit", &["apple", "hammer"], Some(&[0.7, 0.05])), [0]);
    }

    #[test]
    fn meaning_decides_between_equal_matches_by_words() {
        assert_eq!(ranked("bank loan", &["bank credit", "bank river"], Some(&[0.7, 0.3])), [0, 1]);
    }

    #[test]
    fn a_query_about_nothing_there_finds_nothing() {
        assert_eq!(ranked("kubernetes ingress rules", &["lint rules", "apple"], Some(&[0.02, 0.01])), [0usize; 0]);
    }

    #[test]
    fn a_note_with_no_vector_is_found_by_its_words() {
        assert_eq!(ranked("lint", &["lint rules", "apple"], Some(&[f32::NAN, 0.01])), [0]);
    }
}
