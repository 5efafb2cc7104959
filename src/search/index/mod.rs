//! The index of one revision of the records: immutable, derived, and ignorant of where they are kept.

mod cache;
mod compaction;
mod inverter;
mod part;
mod postings;
mod segment;
mod standing;
mod update;

pub use cache::{Cache, Loading};
pub use compaction::Compacted;
pub(super) use part::{Layer, Part};
pub(super) use postings::Key;
pub(super) use segment::{Label, NO_TIME, Row};
pub use update::{Effort, work};

use crate::{
    error::{Error, Result},
    format::{self, Id, Note, encoding::Survey},
    storage::{Fingerprint, Mark, Revision},
};
use foldhash::HashSet;
use jiff::Timestamp;
use standing::Standings;
use std::{collections::BTreeSet, ops::Range, sync::Arc};

/// A record's place in the text, counted from zero, hidden ones included.
pub type Doc = usize;

#[derive(Default)]
pub struct Index {
    /// In the order of the text, which they cover.
    pub(super) parts: Vec<Part>,
    /// The same by segment, which is how terms are looked up.
    pub(super) layers: Vec<Layer>,
    fingerprint: Fingerprint,
    standings: Arc<Standings>,
}

/// Greater is more prominent: pinned first, then the latest change, then the last in the text.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Prominence {
    is_pinned: bool,
    changed: i64,
    pub doc: Doc,
}

/// What is wrong with the text, as far as indexing has shown.
pub struct Flaws {
    pub may_have_conflict_markers: bool,
    pub encoding: Survey,
}

impl Index {
    /// Places `parts` one after the other.
    fn of(mut parts: Vec<Part>, standings: Arc<Standings>) -> Self {
        let (mut fingerprint, mut size) = (Fingerprint::default(), 0);
        for part in &mut parts {
            (part.offset, part.first) = (fingerprint.length, size);
            fingerprint = fingerprint.then(part.block.fingerprint);
            size = part.docs().end;
        }
        Self { layers: Layer::group(&mut parts), parts, fingerprint, standings }
    }

    pub fn fingerprint(&self) -> Fingerprint {
        self.fingerprint
    }

    pub fn mark(&self) -> Mark<'_> {
        Mark { fingerprint: self.fingerprint, blocks: self.parts.iter().map(|part| &part.block).collect() }
    }

    /// The number of records, hidden ones included.
    pub fn size(&self) -> usize {
        self.parts.last().map_or(0, |part| part.docs().end)
    }

    pub fn note_count(&self) -> usize {
        self.size() - self.standings.hidden.len()
    }

    pub fn flaws(&self) -> Flaws {
        let summaries = || self.layers.iter().map(|layer| &layer.segment.summary);
        Flaws {
            may_have_conflict_markers: summaries().any(|summary| summary.has_conflict_marker != 0),
            encoding: summaries().map(|summary| summary.encoding).sum(),
        }
    }

    pub(super) fn part_of(&self, doc: Doc) -> &Part {
        &self.parts[self.parts.partition_point(|part| part.first <= doc) - 1]
    }

    pub(super) fn row(&self, doc: Doc) -> &Row {
        let part = self.part_of(doc);
        &part.rows()[doc - part.first]
    }

    pub(super) fn label(&self, doc: Doc) -> &Label {
        let part = self.part_of(doc);
        &part.segment.labels[part.rows()[doc - part.first].label as usize]
    }

    /// In words, of all records together.
    pub(super) fn total_length(&self) -> u64 {
        self.parts.iter().map(|part| part.words).sum()
    }

    /// The number of records that hold `term`, or nothing if none has it even as written.
    pub(super) fn frequency(&self, term: &str) -> Option<usize> {
        let key = Key::new(term);
        self.layers.iter().filter_map(|layer| layer.frequency(key)).reduce(|a, b| a + b)
    }

    pub(super) fn docs_with(&self, term: &str) -> impl Iterator<Item = Doc> {
        let key = Key::new(term);
        self.layers.iter().flat_map(move |layer| layer.docs_with(key))
    }

    /// Whether the record is superseded, or the mark of a deletion.
    pub fn is_hidden(&self, doc: Doc) -> bool {
        let hidden = &self.standings.hidden;
        !hidden.is_empty() && hidden.contains(&doc)
    }

    /// In order.
    pub fn deletion_marks(&self) -> &[Doc] {
        &self.standings.deletion_marks
    }

    pub fn prominence(&self, doc: Doc) -> Prominence {
        Prominence { is_pinned: self.label(doc).pinned, changed: self.row(doc).changed, doc }
    }

    /// Each record's id, in order.
    pub fn ids(&self) -> impl Iterator<Item = Id> {
        self.parts.iter().flat_map(|part| part.rows().iter().map(|row| row.id))
    }

    /// The digest of each record's content, in order.
    pub fn digests(&self) -> impl Iterator<Item = u64> {
        self.parts.iter().flat_map(|part| part.digests().iter().copied())
    }

    pub fn saved_at(&self, times: Vec<Timestamp>) -> impl Iterator<Item = Doc> {
        let times: HashSet<_> = times.iter().map(|time| time.as_millisecond()).collect();
        (0..self.size()).filter(move |&doc| times.contains(&self.row(doc).time))
    }

    fn docs_where<R: Iterator<Item = usize>>(&self, rows: impl Fn(&Layer) -> R) -> Vec<Doc> {
        let in_layer = |layer| rows(layer).filter_map(move |row| Layer::doc(layer, row));
        let mut docs: Vec<_> = self.layers.iter().flat_map(in_layer).collect();
        docs.sort_unstable();
        docs
    }

    /// Every record whose content has this digest, hidden ones too.
    pub fn with_digest(&self, digest: u64) -> Vec<Doc> {
        self.docs_where(|layer| layer.segment.rows_with_digest(digest).into_iter())
    }

    /// Every record with this id, hidden ones too.
    pub fn with_id(&self, id: Id) -> Vec<Doc> {
        self.docs_where(|layer| layer.segment.rows_with_id(id).into_iter())
    }

    /// The ids with rival current versions.
    pub fn conflicts(&self) -> &BTreeSet<Id> {
        &self.standings.conflicts
    }

    pub fn projects(&self) -> BTreeSet<&str> {
        self.layers.iter().flat_map(Layer::labels_in_use).filter_map(|label| label.project.as_deref()).collect()
    }

    pub fn project(&self, doc: Doc) -> Option<&str> {
        self.label(doc).project.as_deref()
    }

    pub fn tags(&self, doc: Doc) -> &[String] {
        &self.label(doc).tags
    }

    /// From where the record begins to where the next one does.
    pub fn span(&self, doc: Doc) -> Range<u64> {
        let part = self.part_of(doc);
        part.start_of(doc - part.first)..part.start_of(doc - part.first + 1)
    }

    /// Reads the records from `revision`, so that the index alone never answers.
    pub fn records(&self, revision: &dyn Revision, docs: &[Doc]) -> Result<Vec<Note>> {
        let mut records = Vec::with_capacity(docs.len());
        // Neighbours are read together.
        for run in docs.chunk_by(|a, b| (a + 1..a + 32).contains(b)) {
            let start = self.span(run[0]).start;
            let text = revision.read(start..self.span(run[run.len() - 1]).end)?;
            for &doc in run {
                let (span, part) = (self.span(doc), self.part_of(doc));
                let lines = &text[(span.start - start) as usize..(span.end - start) as usize];
                let record = format::first_record(lines).map(|entry| entry.note);
                let is_as_indexed = |note: &Note| format::digest(note.bytes()) == part.digests()[doc - part.first];
                records.push(record.filter(is_as_indexed).ok_or_else(|| Error::raced(revision.location()))?);
            }
        }
        Ok(records)
    }
}
