//! Which records of an index are current. Only ids that several records have need the rules of `versions`.

use super::{Doc, Index};
use crate::{
    error::Result,
    format::Id,
    storage::Revision,
    versions::{self, Standing},
};
use foldhash::HashSet;
use rayon::slice::ParallelSliceMut;
use std::{collections::BTreeSet, ops::Range, sync::Arc};

#[derive(Clone, Default)]
pub(super) struct Standings {
    /// The ids that several records have, as after a merge.
    pub repeated: BTreeSet<Id>,
    pub conflicts: BTreeSet<Id>,
    pub hidden: HashSet<Doc>,
    pub deletion_marks: Vec<Doc>,
    /// Set in an index that comes from disk, which knows only `repeated`.
    pub is_unsettled: bool,
}

impl Index {
    /// Those ids of the `new` records that others have too. More do no harm.
    fn repeated_among(&self, new: &[Range<Doc>]) -> BTreeSet<Id> {
        let count: usize = new.iter().map(ExactSizeIterator::len).sum();
        if count * self.layers.len() <= self.size().max(1000) {
            let ids = new.iter().cloned().flatten().map(|doc| self.row(doc).id);
            return ids.filter(|&id| self.with_id(id).len() > 1).collect();
        }
        let mut ids: Vec<_> = self.ids().collect();
        if ids.len() > 100_000 {
            ids.par_sort_unstable()
        } else {
            ids.sort_unstable()
        }
        ids.array_windows().filter_map(|[a, b]| (a == b).then_some(*a)).collect()
    }

    fn deletion_marks_from(&self, from: Doc) -> Vec<Doc> {
        let mut marks = Vec::new();
        for part in self.parts.iter().filter(|part| part.docs().end > from) {
            let labels = &part.segment.labels;
            if labels.iter().any(|label| label.is_deletion) {
                let rows = part.docs().zip(part.rows());
                marks.extend(
                    rows.filter(|(doc, row)| *doc >= from && labels[row.label as usize].is_deletion)
                        .map(|(doc, _)| doc),
                );
            }
        }
        marks
    }

    /// Brings the standings of an earlier index up to date, which lacked the `new` records. `unmoved` is the size of
    /// that index if this one has only grown, and else zero.
    pub(super) fn settle(&mut self, revision: &dyn Revision, unmoved: usize, new: &[Range<Doc>]) -> Result<()> {
        let (mut doubtful, marks) = (self.repeated_among(new), self.deletion_marks_from(unmoved));
        if unmoved > 0 && doubtful.is_empty() && marks.is_empty() {
            return Ok(());
        }
        let mut standings = if unmoved > 0 {
            Standings::clone(&self.standings)
        } else {
            doubtful.extend(&self.standings.repeated);
            Standings::default()
        };
        standings.hidden.extend(&marks);
        standings.deletion_marks.extend(marks);
        for id in doubtful {
            let docs = self.with_id(id);
            if docs.len() > 1 {
                standings.add(id, &docs, &versions::standings(&self.records(revision, &docs)?));
            }
        }
        self.standings = Arc::new(standings);
        Ok(())
    }
}

impl Standings {
    pub fn unsettled(repeated: Vec<Id>) -> Self {
        Self { repeated: repeated.into_iter().collect(), is_unsettled: true, ..Self::default() }
    }

    fn add(&mut self, id: Id, docs: &[Doc], standings: &[Standing]) {
        self.repeated.insert(id);
        let hidden = docs.iter().zip(standings).filter(|(_, standing)| **standing != Standing::Current);
        self.hidden.extend(hidden.map(|(doc, _)| doc));
        if standings.iter().filter(|standing| **standing == Standing::Current).count() > 1 {
            self.conflicts.insert(id);
        } else {
            self.conflicts.remove(&id);
        }
    }
}
