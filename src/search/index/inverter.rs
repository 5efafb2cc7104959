//! Building a segment's dictionary, in the layout that `postings` reads.

use super::postings::{EMPTY, Key, ONCE, probe};
use crate::search::tokens;
use foldhash::fast::RandomState;
use hashbrown::HashTable;
use std::hash::BuildHasher;

fn write_varint(out: &mut Vec<u8>, mut value: u32) {
    while value >= 128 {
        out.push(value as u8 | 128);
        value >>= 7;
    }
    out.push(value as u8);
}

/// The fields of a [`super::postings::Dictionary`].
pub struct Inverted {
    pub records: Vec<u8>,
    pub slots: Vec<u32>,
    pub words: Vec<u32>,
}

/// Collects terms while a segment is built.
#[derive(Default)]
pub struct Inverter {
    /// Each token and stem seen.
    seen: HashTable<Seen>,
    hasher: RandomState,
    /// Their texts, end to end.
    texts: String,
    /// Each term's latest entry in `postings`, and how many it has.
    terms: Vec<(u32, u32)>,
    postings: Vec<Posting>,
}

#[derive(Clone, Copy)]
struct Seen {
    /// The first bytes, which mostly tell texts apart and order them without a visit to `texts`.
    head: [u64; 2],
    start: u32,
    end: u32,
    /// Its place in `terms`.
    term: u32,
    /// Its stem's, or `EMPTY` while it has only been a stem itself.
    stem: u32,
}

impl Seen {
    fn text<'a>(&self, texts: &'a str) -> &'a str {
        &texts[self.start as usize..self.end as usize]
    }
}

#[derive(Clone, Copy, Default)]
struct Posting {
    term: u32,
    row: u32,
    occurrence: u32,
}

impl Inverter {
    fn intern(&mut self, text: &str) -> &mut Seen {
        // No token has a NUL, so the head is all of a short one.
        let head =
            text.bytes().take(16).zip((0..16).rev()).fold(0, |head, (byte, at)| head | u128::from(byte) << (8 * at));
        let head = [(head >> 64) as u64, head as u64];
        let Self { seen, hasher, texts, terms, .. } = self;
        let hash = |head: [u64; 2], rest: &[u8]| hasher.hash_one((head, rest.get(16..)));
        let entry = seen.entry(
            hash(head, text.as_bytes()),
            |known| known.head == head && (text.len() < 16 || known.text(texts) == text),
            |known| hash(known.head, known.text(texts).as_bytes()),
        );
        let add = || {
            let (start, term) = (texts.len() as u32, terms.len() as u32);
            texts.push_str(text);
            terms.push((u32::MAX, 0));
            Seen { head, start, end: texts.len() as u32, term, stem: EMPTY }
        };
        entry.or_insert_with(add).into_mut()
    }

    pub fn add(&mut self, token: &str, row: u32, is_subject: bool) {
        let Seen { term: own, stem: mut term, .. } = *self.intern(token);
        if term == EMPTY {
            let stem = tokens::stem(token);
            term = if stem == token { own } else { self.intern(&stem).term };
            self.intern(token).stem = term;
        }
        let (latest, count) = &mut self.terms[term as usize];
        match self.postings.get_mut(*latest as usize) {
            Some(posting) if posting.row == row => posting.occurrence += ONCE,
            _ => {
                (*latest, *count) = (self.postings.len() as u32, *count + 1);
                self.postings.push(Posting { term, row, occurrence: ONCE + u32::from(is_subject) });
            }
        }
    }

    pub fn finish(mut self) -> Inverted {
        // A counting sort by term, which keeps each term's rows in order.
        let mut total = 0;
        for (cursor, count) in &mut self.terms {
            (*cursor, total) = (total, total + *count);
        }
        let mut grouped = vec![(0, 0); self.postings.len()];
        for posting in std::mem::take(&mut self.postings) {
            let cursor = &mut self.terms[posting.term as usize].0;
            grouped[*cursor as usize] = (posting.row, posting.occurrence);
            *cursor += 1;
        }
        let all = self.seen.iter().map(|seen| (seen.head, seen.text(&self.texts), seen.term));
        let (characters, mut words): (Vec<_>, Vec<_>) = all.partition(|(_, text, _)| text.starts_with(tokens::is_cjk));
        words.sort_unstable();
        let (mut bytes, mut offsets) = (Vec::new(), Vec::new());
        let records = &mut bytes;
        for &(_, text, term) in words.iter().chain(&characters) {
            let (end, count) = self.terms[term as usize];
            offsets.push(records.len() as u32);
            records.push(text.len() as u8);
            records.extend_from_slice(text.as_bytes());
            write_varint(records, count);
            let mut previous = 0;
            for &(row, occurrence) in &grouped[(end - count) as usize..end as usize] {
                write_varint(records, (row - previous) << 1 | u32::from(occurrence != ONCE));
                if occurrence != ONCE {
                    write_varint(records, occurrence);
                }
                previous = row;
            }
        }
        let mut slots = vec![EMPTY; offsets.len() * 4 / 3 + 1];
        for ((_, text, _), offset) in words.iter().chain(&characters).zip(&offsets) {
            let (mut places, bits, _) = probe(Key::new(text), slots.len(), bytes.len());
            if let Some(free) = places.find(|&at| slots[at] == EMPTY) {
                slots[free] = bits | offset;
            }
        }
        offsets.truncate(words.len());
        Inverted { records: bytes, slots, words: offsets }
    }
}
