//! All segments of one notes file, and which of its lines are current.

use super::{
    Source,
    postings::{Key, Postings},
    segment::{Label, Row, Segment},
};
use crate::{
    disk::Signature,
    error::{Error, Result},
    format::{self, Id, Note},
};
use foldhash::{HashMap, HashSet};
use hashbrown::{HashTable, hash_table::Entry};
use jiff::Timestamp;
use std::{collections::BTreeSet, ops::Range, sync::Arc};

/// A note's place in the file, counted from zero, hidden lines included.
pub type Doc = usize;

/// A segment at its present place in the file.
#[derive(Clone)]
pub(super) struct Part {
    pub segment: Arc<Segment>,
    pub offset: u64,
    pub first: Doc,
}

impl Part {
    pub fn span(&self) -> Range<u64> {
        self.offset..self.offset + self.segment.summary.length
    }

    pub fn docs(&self) -> Range<Doc> {
        self.first..self.first + self.segment.rows().len()
    }
}

#[derive(Clone, Default)]
pub struct Catalog {
    pub(super) parts: Vec<Part>,
    /// Set while the parts are known to match the file with this signature.
    pub(super) trusted: Option<Signature>,
    /// The first line of each id.
    first_lines: HashTable<u32>,
    /// All lines of each id that has several, as after a git merge.
    repeated: HashMap<Id, Vec<Doc>>,
    hidden: HashSet<Doc>,
}

fn locate(parts: &[Part], doc: Doc) -> (&Part, usize) {
    let part = &parts[parts.partition_point(|part| part.first <= doc) - 1];
    (part, doc - part.first)
}

fn row(parts: &[Part], doc: Doc) -> &Row {
    let (part, index) = locate(parts, doc);
    &part.segment.rows()[index]
}

impl Catalog {
    /// The number of lines that are notes, hidden ones included.
    pub fn size(&self) -> usize {
        self.parts.last().map_or(0, |part| part.docs().end)
    }

    pub fn note_count(&self) -> usize {
        self.size() - self.hidden.len()
    }

    pub(super) fn length(&self) -> u64 {
        self.parts.last().map_or(0, |part| part.span().end)
    }

    pub(super) fn locate(&self, doc: Doc) -> (&Part, usize) {
        locate(&self.parts, doc)
    }

    pub(super) fn row(&self, doc: Doc) -> &Row {
        row(&self.parts, doc)
    }

    pub(super) fn label(&self, doc: Doc) -> &Label {
        let (part, index) = self.locate(doc);
        &part.segment.labels[part.segment.rows()[index].label as usize]
    }

    /// The number of notes that hold `term`, or nothing if none has it even as written.
    pub(super) fn frequency(&self, term: &str) -> Option<usize> {
        self.postings(term).map(|(_, found)| found.len()).reduce(|a, b| a + b)
    }

    /// The parts that have `term`, with its notes there.
    pub(super) fn postings(&self, term: &str) -> impl DoubleEndedIterator<Item = (&Part, Postings<'_>)> {
        let key = Key::new(term);
        self.parts.iter().filter_map(move |part| Some((part, part.segment.dictionary().postings(key)?)))
    }

    pub(super) fn docs_with(&self, term: &str) -> impl Iterator<Item = Doc> {
        self.postings(term).flat_map(|(part, found)| found.map(|(row, _)| part.first + row))
    }

    pub fn is_hidden(&self, doc: Doc) -> bool {
        !self.hidden.is_empty() && self.hidden.contains(&doc)
    }

    /// Pinned first, then the latest change, then the last in the file: greater is more prominent.
    pub fn prominence(&self, doc: Doc) -> (bool, i64, Doc) {
        (self.label(doc).pinned, self.row(doc).changed, doc)
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> {
        self.parts.iter().flat_map(|part| part.segment.rows().iter().map(|row| row.id))
    }

    /// The digest of each line's content, in order.
    pub fn digests(&self) -> impl Iterator<Item = u64> {
        self.parts.iter().flat_map(|part| part.segment.digests().iter().copied())
    }

    pub fn saved_at(&self, times: Vec<Timestamp>) -> impl Iterator<Item = Doc> {
        let times: HashSet<_> = times.iter().map(|time| time.as_millisecond()).collect();
        (0..self.size()).filter(move |&doc| times.contains(&self.row(doc).time))
    }

    pub fn has_digest(&self, digest: u64) -> bool {
        self.parts.iter().rev().any(|part| part.segment.digests().contains(&digest))
    }

    /// The current notes whose content has this digest.
    pub fn with_digest(&self, digest: u64) -> Vec<Doc> {
        let parts = self.parts.iter().filter(|part| part.segment.digests().contains(&digest));
        let lines = parts.flat_map(|part| part.docs().zip(part.segment.digests()));
        lines.filter(|&(doc, &found)| found == digest && !self.is_hidden(doc)).map(|(doc, _)| doc).collect()
    }

    /// Every line with this id, hidden ones too.
    pub fn lines_of(&self, id: Id) -> Vec<Doc> {
        self.repeated.get(&id).cloned().unwrap_or_else(|| {
            let first = self.first_lines.find(id.spread(), |&doc| self.row(doc as Doc).id == id);
            first.map(|&doc| doc as Doc).into_iter().collect()
        })
    }

    /// The ids with rival current versions.
    pub fn conflicts(&self) -> BTreeSet<Id> {
        let is_conflict = |docs: &[Doc]| docs.iter().filter(|&&doc| !self.is_hidden(doc)).count() > 1;
        self.repeated.iter().filter(|(_, docs)| is_conflict(docs)).map(|(&id, _)| id).collect()
    }

    pub fn projects(&self) -> BTreeSet<&str> {
        self.parts.iter().flat_map(|part| &part.segment.labels).filter_map(|label| label.project.as_deref()).collect()
    }

    /// A line's project and tags.
    pub fn filing(&self, doc: Doc) -> (Option<&str>, &[String]) {
        let label = self.label(doc);
        (label.project.as_deref(), &label.tags)
    }

    /// From where the line begins to where the next note does.
    pub fn span(&self, doc: Doc) -> Range<u64> {
        let (part, index) = self.locate(doc);
        let start = |row: &Row| part.offset + u64::from(row.start);
        start(&part.segment.rows()[index])..part.segment.rows().get(index + 1).map_or(part.span().end, start)
    }

    fn verified(&self, doc: Doc, bytes: &[u8], source: &Source) -> Result<format::Entry> {
        let (part, index) = self.locate(doc);
        format::entries(bytes, false)
            .next()
            .filter(|entry| format::digest(entry.note.bytes()) == part.segment.digests()[index])
            .ok_or_else(|| Error::raced(&source.path))
    }

    /// Reads the notes from the file, so that the index alone never answers.
    pub fn notes(&self, source: &Source, docs: &[Doc]) -> Result<Vec<Note>> {
        let mut notes = Vec::with_capacity(docs.len());
        // Neighbours are read together.
        for run in docs.chunk_by(|a, b| (a + 1..a + 32).contains(b)) {
            let start = self.span(run[0]).start;
            let bytes = source.read(start..self.span(run[run.len() - 1]).end)?;
            for &doc in run {
                let span = self.span(doc);
                let line = &bytes[(span.start - start) as usize..(span.end - start) as usize];
                notes.push(self.verified(doc, line, source)?.note);
            }
        }
        Ok(notes)
    }

    pub(super) fn push(&mut self, segment: Arc<Segment>) {
        self.parts.push(Part { segment, offset: self.length(), first: self.size() });
    }

    /// Works out which lines are current, given that this was done for the lines before `from`.
    pub(super) fn resolve(&mut self, source: &Source, from: Doc) -> Result<()> {
        if from == 0 {
            (self.first_lines, self.repeated, self.hidden) = Default::default();
        }
        let (parts, mut touched) = (&self.parts, HashSet::default());
        let rehash = |&doc: &u32| row(parts, doc as Doc).id.spread();
        self.first_lines.reserve(self.size() - from, rehash);
        for part in parts {
            for (doc, &Row { id, .. }) in part.docs().zip(part.segment.rows()).skip(from.saturating_sub(part.first)) {
                match self.first_lines.entry(id.spread(), |&other| row(parts, other as Doc).id == id, rehash) {
                    Entry::Vacant(vacant) => drop(vacant.insert(doc as u32)),
                    Entry::Occupied(first) => {
                        self.repeated.entry(id).or_insert_with(|| vec![*first.get() as Doc]).push(doc);
                        touched.insert(id);
                    }
                }
            }
        }
        for id in touched {
            let docs = &self.repeated[&id];
            let notes = self.notes(source, docs)?;
            for (&doc, standing) in docs.iter().zip(crate::versions::standings(&notes)) {
                if standing != crate::versions::Standing::Current {
                    self.hidden.insert(doc);
                }
            }
        }
        Ok(())
    }
}
