//! What the words of a query say about each note: BM25.

use super::{Catalog, Doc, query::Term, tokens::Kind};
use std::{cell::Cell, mem::take, ops::Range};

const K1: f32 = 1.0;
const B: f32 = 0.45;
/// What a term adds when it is in a note's subject, however common it is.
const SUBJECT: f32 = 1.5;
/// What a guess or another word is worth beside the term itself.
const STAND_IN: f32 = 0.8;

pub(super) struct Words {
    /// Zero for a note that does not match.
    pub scores: Vec<f32>,
    /// Per note, a bit for each query term, rarest first. Terms past the last bit share it.
    terms: Vec<u32>,
    /// By bit.
    weights: Vec<f32>,
    /// The weight of all terms, those that no note has included.
    total: f32,
    /// The identifiers and codes.
    exact: u32,
}

thread_local! {
    /// The last search's buffers, emptied. Fresh ones would cost a page fault for every thousand notes.
    static SPARE: Cell<(Vec<f32>, Vec<u32>)> = Cell::default();
}

impl Drop for Words {
    fn drop(&mut self) {
        self.scores.clear();
        self.terms.clear();
        SPARE.set((take(&mut self.scores), take(&mut self.terms)));
    }
}

fn rarity(frequency: usize, notes: usize) -> f32 {
    let frequency = frequency.min(notes) as f32;
    (1.0 + (notes as f32 - frequency + 0.5) / (frequency + 0.5)).ln()
}

impl Words {
    pub fn score(catalog: &Catalog, terms: &[Term]) -> Self {
        let notes = catalog.size();
        let (mut scores, mut bits) = SPARE.take();
        scores.resize(notes, 0.0);
        bits.resize(notes, 0);
        let mut words = Self { scores, terms: bits, weights: Vec::new(), total: 0.0, exact: 0 };
        let mut weak = 0;
        for term in terms {
            let others: usize = term.stand_ins.iter().filter_map(|other| catalog.frequency(other)).sum();
            let weight = rarity(if term.frequency > 0 { term.frequency } else { others }, notes);
            words.total += weight;
            if term.frequency + others == 0 {
                continue;
            }
            let bit = 1 << words.weights.len().min(31);
            words.weights.extend((words.weights.len() < 32).then_some(weight));
            weak |= if term.kind == Kind::Character && bit < 1 << 31 { bit } else { 0 };
            words.exact |= if term.kind == Kind::Whole && term.frequency > 0 { bit } else { 0 };
            words.add(catalog, &term.stem, weight, bit, false);
            for other in &term.stand_ins {
                words.add(catalog, other, STAND_IN * rarity(term.frequency + others, notes), bit, true);
            }
        }
        if weak != 0 {
            // One character of a longer Chinese word is no match.
            for (score, terms) in words.scores.iter_mut().zip(&words.terms) {
                *score = if (terms & !weak) | (terms & terms.wrapping_sub(1)) == 0 { 0.0 } else { *score };
            }
        }
        words
    }

    fn add(&mut self, catalog: &Catalog, term: &str, weight: f32, bit: u32, is_stand_in: bool) {
        let all_words: u64 = catalog.parts.iter().map(|part| part.segment.summary.words).sum();
        let per_word = K1 * B * self.scores.len() as f32 / all_words.max(1) as f32;
        let (unless, subject) = if is_stand_in { (bit, 0.0) } else { (0, SUBJECT) };
        for (part, postings) in catalog.postings(term) {
            let (scores, terms, lengths) =
                (&mut self.scores[part.docs()], &mut self.terms[part.docs()], part.segment.lengths());
            for (row, occurrence) in postings {
                let frequency = occurrence.frequency() as f32;
                if terms[row] & unless == 0 {
                    let damping = K1 * (1.0 - B) + per_word * f32::from(lengths[row]);
                    scores[row] += weight * (K1 + 1.0) * frequency / (frequency + damping);
                    scores[row] += if occurrence.is_in_subject() { subject } else { 0.0 };
                    terms[row] |= bit;
                }
            }
        }
    }

    fn share(&self, terms: u32) -> f32 {
        self.weights.iter().enumerate().filter(|(bit, _)| terms >> bit & 1 == 1).map(|(_, weight)| weight).sum::<f32>()
            / self.total.max(f32::MIN_POSITIVE)
    }

    /// How much of the query the note has, from 0 to 1.
    pub fn coverage(&self, doc: Doc) -> f32 {
        self.share(self.terms[doc])
    }

    /// How many of the query's identifiers and codes the note has, from 0 to 1.
    pub fn exactness(&self, doc: Doc) -> f32 {
        if self.exact == 0 { 0.0 } else { self.share(self.terms[doc] & self.exact) / self.share(self.exact) }
    }

    /// The score of several notes as one document, from 0 to 1.
    pub fn of_run(&self, run: Range<Doc>) -> f32 {
        let saturated = |(bit, weight): (usize, &f32)| {
            let count = self.terms[run.clone()].iter().filter(|&terms| terms >> bit & 1 == 1).count() as f32;
            weight * count / (count + 1.0)
        };
        self.weights.iter().enumerate().map(saturated).sum::<f32>()
            / self.weights.iter().sum::<f32>().max(f32::MIN_POSITIVE)
    }
}
