//! The notes as they are at one moment. Nothing can change it, and holding it holds up nobody.

use crate::{
    error::{Error, Result},
    format::{self, Id, IdPrefix, Note},
    search::{Doc, Filter, Flaws, Index, Selection, Verdict},
    storage::{Replacement, Revision, Splice, Storage},
};
use std::{collections::BTreeSet, path::Path, sync::Arc};

pub(super) struct Snapshot<'a> {
    pub index: Arc<Index>,
    pub revision: &'a dyn Revision,
    pub storage: &'a dyn Storage,
}

/// Fails if `text` is in the middle of a git merge.
pub(super) fn check_merged(text: &[u8], location: &Path) -> Result<()> {
    let Some(line) = format::conflict_marker_line(text) else { return Ok(()) };
    Err(Error::new(
        format!("{} has git conflict markers at line {line}", location.display()),
        "Delete the marker lines and keep the notes of both sides. A merge=union line for the file in .gitattributes \
         makes git do that.",
    ))
}

/// Fails if the notes cannot be read as they were meant.
pub(super) fn check_text(flaws: &Flaws, revision: &dyn Revision) -> Result<()> {
    if flaws.may_have_conflict_markers {
        check_merged(&revision.read_all()?, revision.location())?;
    }
    flaws.encoding.check().map_err(|error| error.at(revision.location().display()))
}

impl Snapshot<'_> {
    pub fn notes(&self, docs: &[Doc]) -> Result<Vec<Note>> {
        self.index.records(self.revision, docs)
    }

    /// The current notes that pass `filter`, in file order.
    pub fn select(&self, filter: &Filter) -> Vec<Doc> {
        Selection::new(&self.index, filter).docs(Verdict::Admitted).collect()
    }

    pub fn conflicts_among(&self, notes: &[Note]) -> Vec<Id> {
        let conflicts = self.index.conflicts();
        let ids = notes.iter().take_while(|_| !conflicts.is_empty()).map(Note::id);
        ids.filter(|id| conflicts.contains(id)).collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// Where the versions of a note are that stand.
    pub fn current_docs(&self, id: Id) -> Vec<Doc> {
        let mut docs = self.index.with_id(id);
        docs.retain(|&doc| !self.index.is_hidden(doc));
        docs
    }

    /// The current note whose id begins with `prefix`.
    pub fn find(&self, prefix: &str) -> Result<Id> {
        if let Some(id) = Id::parse(prefix).filter(|&id| !self.current_docs(id).is_empty()) {
            return Ok(id);
        }
        let current = self.index.ids().enumerate().filter(|&(doc, _)| !self.index.is_hidden(doc));
        IdPrefix::find(prefix, current.map(|(_, id)| id))
    }

    /// The current versions of a note: one, or several in a conflict.
    pub fn versions(&self, id: Id) -> Result<Vec<Note>> {
        self.notes(&self.current_docs(id))
    }

    /// Every record with this id, the current ones first.
    pub fn records(&self, id: Id) -> Result<Vec<Note>> {
        let mut docs = self.index.with_id(id);
        docs.sort_by_key(|&doc| self.index.is_hidden(doc));
        self.notes(&docs)
    }

    /// Whether a deletion has to leave a mark, because another copy of the notes may bring its note back.
    pub fn keeps_marks(&self) -> bool {
        !self.index.deletion_marks().is_empty() || self.storage.may_be_merged()
    }

    pub fn splice(&self, doc: Doc, records: Vec<Note>) -> Splice {
        Splice { span: self.index.span(doc), replacement: Replacement::Records(records) }
    }

    /// Puts `records` in the place of the first record with this id, and removes the others.
    pub fn replace(&self, id: Id, mut records: Vec<Note>) -> impl Iterator<Item = Splice> {
        self.index.with_id(id).into_iter().map(move |doc| self.splice(doc, std::mem::take(&mut records)))
    }
}
