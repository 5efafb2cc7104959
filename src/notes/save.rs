//! Saving: look for the same and for similar notes, then append.

use super::snapshot::{self, Snapshot};
use crate::{
    error::Result,
    format::{self, Note, Stamp, encoding::Survey},
    search::{self, Filter, Flaws, Scope, Selection, TermSet},
    storage::{Commit, Revision, Transaction},
};
use serde::Serialize;

const MOST_SIMILAR: usize = 3;

#[derive(Serialize)]
pub struct Saved {
    pub note: Note,
    /// The text was there already, and `note` is the earlier note.
    pub duplicate: bool,
    pub similar: Vec<Note>,
}

/// Stamps and saves `note`, unless its project already has that text. `terms` are those of the text.
pub(super) fn save(
    transaction: &dyn Transaction,
    snapshot: Option<&Snapshot>,
    note: &Note,
    terms: &TermSet,
) -> Result<Saved> {
    let mut related = match snapshot {
        Some(snapshot) => look_up(snapshot, note, terms)?,
        None => scan(transaction.base(), note)?,
    };
    if let Some(at) = related.iter().position(|old| old.project == note.project && old.bytes() == note.bytes()) {
        return Ok(Saved { note: related.swap_remove(at), duplicate: true, similar: Vec::new() });
    }
    let note = Note { stamp: Some(Stamp::now()), ..note.clone() };
    transaction.commit(&Commit { appended: vec![note.clone()], ..Commit::default() })?;
    Ok(Saved { note, duplicate: false, similar: terms.closest(related, MOST_SIMILAR) })
}

/// The notes in the scope of `note` that equal it or may resemble it.
fn look_up(snapshot: &Snapshot, note: &Note, terms: &TermSet) -> Result<Vec<Note>> {
    let filter = Filter { scope: Scope::Within(note.project.clone()), ..Filter::default() };
    let selection = Selection::new(&snapshot.index, &filter);
    let mut docs = snapshot.index.with_digest(format::digest(note.bytes()));
    docs.retain(|&doc| selection.admits(doc));
    docs.extend(search::similar_candidates(terms, &selection));
    docs.sort_unstable();
    docs.dedup();
    snapshot.notes(&docs)
}

/// The same while a large file has no index, which a save does not wait for.
fn scan(revision: &dyn Revision, note: &Note) -> Result<Vec<Note>> {
    let text = revision.read_all()?;
    let flaws = Flaws { may_have_conflict_markers: format::has_conflict_marker(&text), encoding: Survey::of(&text) };
    snapshot::check_text(&flaws, revision)?;
    let mut notes = search::scan_for_similar(&text, &note.content);
    notes.retain(|old| old.deletion.is_none() && (old.project.is_none() || old.project == note.project));
    // A line that a merge brought back is no duplicate, and only the index can tell one for sure.
    let lines_with_id = |old: &Note| memchr::memmem::find_iter(&text, format!(" id={}", old.id()).as_bytes()).count();
    notes.retain(|old| old.bytes() != note.bytes() || lines_with_id(old) == usize::from(old.kept_id.is_some()));
    Ok(notes)
}
