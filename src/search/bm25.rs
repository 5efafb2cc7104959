//! What the words of a query say about each note: BM25.

use super::{Doc, Index, index::Key, query::Term, tokens::Kind};
use std::{cell::Cell, mem::take, ops::Range};

const K1: f32 = 1.0;
const B: f32 = 0.45;
/// What a term adds when it is in a note's subject, however common it is.
const SUBJECT: f32 = 1.5;
/// What a guess or another word is worth beside the term itself.
const STAND_IN: f32 = 0.8;

pub(super) struct WordScores {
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

impl Drop for WordScores {
    fn drop(&mut self) {
        self.scores.clear();
        self.terms.clear();
        SPARE.set((take(&mut self.scores), take(&mut self.terms)));
    }
}

/// The inverse document frequency of a term that `frequency` of the `notes` have.
fn idf(frequency: usize, notes: usize) -> f32 {
    let frequency = frequency.min(notes) as f32;
    (1.0 + (notes as f32 - frequency + 0.5) / (frequency + 0.5)).ln()
}

/// One term of a query, or one of its stand-ins, ready to be scored.
struct Weighted<'a> {
    stem: &'a str,
    weight: f32,
    /// Stands for the query's term in [`WordScores::terms`].
    bit: u32,
    role: Role,
}

#[derive(Clone, Copy)]
enum Role {
    Itself,
    /// It counts only in a note that has nothing else for the term.
    StandIn,
}

const LAST_BIT: usize = u32::BITS as usize - 1;

impl WordScores {
    pub fn score(index: &Index, terms: &[Term]) -> Self {
        let notes = index.size();
        let (mut scores, mut bits) = SPARE.take();
        scores.resize(notes, 0.0);
        bits.resize(notes, 0);
        let mut words = Self { scores, terms: bits, weights: Vec::new(), total: 0.0, exact: 0 };
        let mut lone_characters = 0;
        for term in terms {
            let others: usize = term.stand_ins.iter().filter_map(|other| index.frequency(other)).sum();
            let weight = idf(if term.frequency > 0 { term.frequency } else { others }, notes);
            words.total += weight;
            if term.frequency + others == 0 {
                continue;
            }
            let bit = words.next_bit(weight);
            match term.kind {
                Kind::Character if bit < 1 << LAST_BIT => lone_characters |= bit,
                Kind::Whole if term.frequency > 0 => words.exact |= bit,
                _ => {}
            }
            words.add(index, &Weighted { stem: &term.stem, weight, bit, role: Role::Itself });
            let weight = STAND_IN * idf(term.frequency + others, notes);
            for stem in &term.stand_ins {
                words.add(index, &Weighted { stem, weight, bit, role: Role::StandIn });
            }
        }
        if lone_characters != 0 {
            words.drop_matches_of_one(lone_characters);
        }
        words
    }

    fn next_bit(&mut self, weight: f32) -> u32 {
        let position = self.weights.len().min(LAST_BIT);
        if self.weights.len() <= LAST_BIT {
            self.weights.push(weight);
        }
        1 << position
    }

    /// One character of a longer Chinese word is no match. `characters` has the bits of such terms.
    fn drop_matches_of_one(&mut self, characters: u32) {
        for (score, &terms) in self.scores.iter_mut().zip(&self.terms) {
            let has_several = terms & terms.wrapping_sub(1) != 0;
            let has_another_kind = terms & !characters != 0;
            // With no branch, this loop compiles to vector instructions.
            *score = if has_several | has_another_kind { *score } else { 0.0 };
        }
    }

    fn add(&mut self, index: &Index, &Weighted { stem, weight, bit, role }: &Weighted) {
        let per_word = K1 * B * self.scores.len() as f32 / index.total_length().max(1) as f32;
        let (unless, subject) = match role {
            Role::Itself => (0, SUBJECT),
            Role::StandIn => (bit, 0.0),
        };
        let key = Key::new(stem);
        for layer in &index.layers {
            let mut postings = layer.postings(key);
            for slice in &layer.slices {
                if postings.len() == 0 {
                    break;
                }
                // Equal lengths spare the loop its bounds checks.
                let count = slice.rows.len();
                let (scores, terms) = (&mut self.scores[slice.docs()][..count], &mut self.terms[slice.docs()][..count]);
                let lengths = &layer.segment.lengths()[slice.rows.clone()][..count];
                postings.within(slice.rows.clone(), |at, occurrence| {
                    if terms[at] & unless == 0 {
                        let frequency = occurrence.frequency() as f32;
                        let damping = K1 * (1.0 - B) + per_word * f32::from(lengths[at]);
                        let bonus = if occurrence.is_in_subject() { subject } else { 0.0 };
                        scores[at] += weight * (K1 + 1.0) * frequency / (frequency + damping) + bonus;
                        terms[at] |= bit;
                    }
                });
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
