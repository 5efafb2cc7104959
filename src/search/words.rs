//! What the words of a query say about each note: BM25.

use super::{Catalog, Doc, query::Term, tokens::Kind};
use std::ops::Range;

const K1: f32 = 1.0;
const B: f32 = 0.45;
/// What a term adds when it is in a note's subject, however common it is.
const SUBJECT: f32 = 1.5;
/// What a guess or another word is worth beside the term itself.
const STAND_IN: f32 = 0.8;

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Hit {
    score: f32,
    /// One bit per query term, rarest first. Terms past the last bit share it.
    terms: u32,
}

pub(super) struct Words {
    hits: Vec<Hit>,
    /// By bit.
    weights: Vec<f32>,
    /// The weight of all terms, those that no note has included.
    total: f32,
    /// The terms that make a match alone. One character of a longer Chinese word does not.
    strong: u32,
    /// The identifiers and codes.
    exact: u32,
}

fn rarity(frequency: usize, notes: usize) -> f32 {
    let frequency = frequency.min(notes) as f32;
    (1.0 + (notes as f32 - frequency + 0.5) / (frequency + 0.5)).ln()
}

impl Words {
    pub fn score(catalog: &Catalog, terms: &[Term]) -> Self {
        let notes = catalog.size();
        let mut words =
            Self { hits: bytemuck::zeroed_vec(notes), weights: Vec::new(), total: 0.0, strong: 0, exact: 0 };
        for term in terms {
            let others: usize = term.stand_ins.iter().filter_map(|other| catalog.frequency(other)).sum();
            let weight = rarity(if term.frequency > 0 { term.frequency } else { others }, notes);
            words.total += weight;
            if term.frequency + others == 0 {
                continue;
            }
            let bit = 1 << words.weights.len().min(31);
            words.weights.extend((words.weights.len() < 32).then_some(weight));
            words.strong |= if term.kind == Kind::Character { 0 } else { bit };
            words.exact |= if term.kind == Kind::Whole && term.frequency > 0 { bit } else { 0 };
            words.add(catalog, &term.stem, weight, bit, false);
            for other in &term.stand_ins {
                words.add(catalog, other, STAND_IN * rarity(term.frequency + others, notes), bit, true);
            }
        }
        words
    }

    fn add(&mut self, catalog: &Catalog, term: &str, weight: f32, bit: u32, is_stand_in: bool) {
        let all_words: u64 = catalog.parts.iter().map(|part| part.segment.summary.words).sum();
        let per_word = K1 * B * self.hits.len() as f32 / all_words.max(1) as f32;
        let (unless, subject) = if is_stand_in { (bit, 0.0) } else { (0, SUBJECT) };
        for part in &catalog.parts {
            let (hits, lengths) = (&mut self.hits[part.docs()], &part.segment.lengths);
            for (row, occurrence) in part.segment.postings(term).into_iter().flatten() {
                let (hit, frequency) = (&mut hits[row], occurrence.frequency() as f32);
                if hit.terms & unless == 0 {
                    let damping = K1 * (1.0 - B) + per_word * f32::from(lengths[row]);
                    hit.score += weight * (K1 + 1.0) * frequency / (frequency + damping);
                    hit.score += if occurrence.is_in_subject() { subject } else { 0.0 };
                    hit.terms |= bit;
                }
            }
        }
    }

    /// Zero unless the note matches.
    #[inline]
    pub fn of(&self, doc: Doc) -> f32 {
        let Hit { score, terms } = self.hits[doc];
        if (terms & self.strong) | (terms & terms.wrapping_sub(1)) != 0 { score } else { 0.0 }
    }

    fn share(&self, terms: u32) -> f32 {
        self.weights.iter().enumerate().filter(|(bit, _)| terms >> bit & 1 == 1).map(|(_, weight)| weight).sum::<f32>()
            / self.total.max(f32::MIN_POSITIVE)
    }

    /// How much of the query the note has, from 0 to 1.
    pub fn coverage(&self, doc: Doc) -> f32 {
        self.share(self.hits[doc].terms)
    }

    /// How many of the query's identifiers and codes the note has, from 0 to 1.
    pub fn exactness(&self, doc: Doc) -> f32 {
        if self.exact == 0 { 0.0 } else { self.share(self.hits[doc].terms & self.exact) / self.share(self.exact) }
    }

    /// The score of several notes as one document, from 0 to 1.
    pub fn of_run(&self, run: Range<Doc>) -> f32 {
        let saturated = |(bit, weight): (usize, &f32)| {
            let count = self.hits[run.clone()].iter().filter(|hit| hit.terms >> bit & 1 == 1).count() as f32;
            weight * count / (count + 1.0)
        };
        self.weights.iter().enumerate().map(saturated).sum::<f32>()
            / self.weights.iter().sum::<f32>().max(f32::MIN_POSITIVE)
    }
}
