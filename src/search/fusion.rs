//! Weighing a note's meaning against its words.

use super::{Doc, bm25::WordScores};

/// How far below the closest note another may be and still match by meaning alone, and the least that does.
const BAND: f32 = 0.25;
const FLOOR: f32 = 0.15;
/// Meaning's share of a score when the words cover none of the query, and when they cover all of it.
const MOST_SHARE: f32 = 0.7;
const LEAST_SHARE: f32 = 0.1;
/// The similarity that the closest of `n` unrelated notes reaches by chance is about `CHANCE + CHANCE_GROWTH * ln n`.
const CHANCE: f32 = 0.17;
const CHANCE_GROWTH: f32 = 0.035;
/// What having all of the query's words is worth, as similarity, towards beating chance.
const COVERAGE_WORTH: f32 = 0.5;
/// A few notes say little about what is usual, so their mean is taken with this many unrelated ones.
const PRIOR_NOTES: f32 = 8.0;

pub(super) struct Fusion<'a> {
    similarity: &'a [f32],
    mean: f32,
    spread: f32,
    floor: f32,
    share: f32,
}

impl<'a> Fusion<'a> {
    /// `closest` is the best similarity and `by_words` the best notes by words, both within the filter.
    /// Nothing if the query is about nothing there.
    pub fn new(similarity: &'a [f32], closest: f32, words: &WordScores, by_words: &[Doc]) -> Option<Self> {
        let known = similarity.iter().filter(|value| !value.is_nan());
        let (sum, count) = known.fold((0.0, 0.0f32), |(sum, count), value| (sum + value, count + 1.0));
        let chance = CHANCE + CHANCE_GROWTH * (count + 1.0).ln();
        let is_supported = |&doc: &Doc| {
            let coverage = words.coverage(doc);
            similarity[doc].is_nan()
                || words.exactness(doc).max(coverage) > 0.99
                || similarity[doc] + COVERAGE_WORTH * coverage >= chance
        };
        let coverage = by_words.iter().take(3).map(|&doc| words.coverage(doc)).fold(0.0, f32::max);
        let mean = sum / (count + PRIOR_NOTES);
        (closest >= chance || by_words.iter().any(is_supported)).then(|| Self {
            similarity,
            mean,
            spread: (closest - mean).max(0.1),
            floor: (closest - BAND).max(FLOOR),
            share: MOST_SHARE + (LEAST_SHARE - MOST_SHARE) * coverage,
        })
    }

    /// Both the result and `by_words` are about 1 for the best note, and zero for one that does not match.
    #[inline]
    pub fn score(&self, doc: Doc, by_words: f32) -> f32 {
        let similarity = self.similarity[doc];
        if similarity >= self.floor || by_words > 0.0 && !similarity.is_nan() {
            by_words + self.share * (((similarity - self.mean) / self.spread).max(0.0) - by_words)
        } else {
            by_words
        }
    }
}
