//! The one ranking: a note's own score, by words and meaning, lifted by its run and by dates.
//!
//! The weights here, in `bm25` and in `fusion` were chosen with `benches/recall.py`, as one set for all data.

use super::{Doc, Index, Selection, Verdict, bm25::WordScores, dates::Period, fusion::Fusion, index::NO_TIME, query};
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

/// Ranks the notes that pass `selection`. `similarity` has each note's similarity in meaning, or NaN where unknown.
pub fn rank(query: &str, selection: &Selection, similarity: Option<&[f32]>, limit: usize) -> Ranking {
    let index = selection.index;
    let terms = query::terms(query, selection);
    let words = WordScores::score(index, &terms);
    let count = limit.saturating_add(1).max(SEEDS);
    let mut seeds = best(selection, count, &words.scores);
    let scale = seeds.first().map_or(1.0, |&top| words.scores[top].recip());
    let fused = similarity.and_then(|similarity| {
        let closest = best(selection, 1, similarity).first().map_or(0.0, |&doc| similarity[doc]);
        let fusion = Fusion::new(similarity, closest, &words, &seeds)?;
        Some(words.scores.iter().enumerate().map(|(doc, score)| fusion.score(doc, score * scale)).collect::<Vec<_>>())
    });
    let own = |doc: Doc| fused.as_ref().map_or(words.scores[doc] * scale, |fused| fused[doc]);
    match &fused {
        Some(fused) => seeds.append(&mut best(selection, count, fused)),
        None if similarity.is_some() => seeds.clear(),
        None => {}
    }
    let is_match =
        |doc: Doc| words.scores[doc] > 0.0 || similarity.is_some_and(|similarity| similarity[doc] > CLEARLY_ALIKE);
    let has_more_elsewhere = selection.docs(Verdict::Elsewhere).any(is_match);
    let windows = Period::named_in(query).map(|period| period.windows()).unwrap_or_default();
    let is_timely = |doc: Doc| windows.iter().any(|window| window.contains(&index.row(doc).time));
    if !windows.is_empty() && !seeds.is_empty() {
        let timely: Vec<_> =
            (0..index.size()).map(|doc| if own(doc) > 0.0 && is_timely(doc) { own(doc) } else { 0.0 }).collect();
        seeds.append(&mut best(selection, count, &timely));
    }

    let mut scores = foldhash::HashMap::<Doc, f32>::default();
    for seed in seeds {
        if scores.contains_key(&seed) {
            continue;
        }
        let run = run_around(index, seed);
        let of_run = RUN * words.of_run(run.clone());
        // Context only lifts a note that matches by itself.
        for doc in run.clone().filter(|&doc| own(doc) > 0.0 && selection.admits(doc)) {
            let lift = |&(step, share): &(isize, f32)| {
                doc.checked_add_signed(step)
                    .filter(|other| run.contains(other))
                    .map(|other| share * words.scores[other] * scale)
            };
            let context = NEIGHBOURS.iter().filter_map(lift).sum::<f32>() + of_run;
            let score = own(doc) + context + DATE * f32::from(is_timely(doc)) + EXACT * words.exactness(doc);
            scores.entry(doc).and_modify(|known| *known = known.max(score)).or_insert(score);
        }
    }
    // A query that is one identifier or code asks for exactly that.
    let is_one_word = !query.trim().contains(char::is_whitespace) && query.is_ascii();
    let mut ranked: Vec<_> = scores
        .into_iter()
        .map(|(doc, score)| (is_one_word && words.exactness(doc) > 0.99, score.to_bits(), doc))
        .collect();
    ranked.sort_unstable_by(|a, b| b.cmp(a));
    Ranking {
        has_more: ranked.len() > limit,
        has_more_elsewhere,
        docs: ranked.into_iter().take(limit).map(|(.., doc)| doc).collect(),
        terms: terms.into_iter().flat_map(|term| term.stand_ins.into_iter().chain([term.stem])).collect(),
    }
}
