//! From an id as a caller gave it to the note that it means.

use super::Context;
use crate::{
    error::{Error, Result},
    format::Id,
    text,
};

/// A model may send a position in a list for an id, and that must not match a note.
const SHORTEST_FROM_A_MODEL: usize = 6;

impl Context {
    /// The note whose id begins with `given`.
    pub(super) fn note_to_read(&self, given: &str) -> Result<Id> {
        if !self.caller.is_person() && given.trim().chars().count() < SHORTEST_FROM_A_MODEL {
            return Err(Error::usage(
                "id",
                format!("{given:?} is too short: an id has at least six characters"),
                "Give the id that begins the note's line in `list-notes` or `search-notes`, not its position.",
            ));
        }
        self.memory()?.find(given)
    }

    /// The same for a change. Outside its own project, a model must give the whole id.
    pub(super) fn note_to_change(&self, given: &str) -> Result<Id> {
        let id = self.note_to_read(given)?;
        if self.caller.is_person() || Id::parse(given.trim()).is_some() {
            return Ok(id);
        }
        let Some(current) = self.current_project()? else { return Ok(id) };
        let versions = self.memory()?.versions(id)?;
        match versions.into_iter().filter_map(|note| note.project).find(|project| *project != current) {
            None => Ok(id),
            Some(project) => Err(Error::new(
                format!("the id {given:?} begins that of a note in another project, {project:?}"),
                "Nothing was changed. If you mean that note, give its whole id.",
            )),
        }
    }

    /// `note update ID1 ID2` reads as if it changed two notes, but would make the second id the first note's text.
    pub(super) fn refuse_id_as_text(&self, content: &str) -> Result<()> {
        let could_be_a_word = content.len() < SHORTEST_FROM_A_MODEL && !content.contains(char::is_numeric);
        if !(4..=12).contains(&content.len()) || could_be_a_word {
            return Ok(());
        }
        match self.memory()?.find(content).ok() {
            None => Ok(()),
            Some(id) => Err(Error::new(
                format!("the new text {:?} is the id of note {id}, which looks like a slip", text::clip(content, 20)),
                "Nothing was changed. Update one note at a time.",
            )),
        }
    }
}
