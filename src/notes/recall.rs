//! Searching a store, by words and, where a model is installed, by meaning.

use super::{Snapshot, Store, Upkeep, store::locked, upkeep::Slice};
use crate::{
    error::Result,
    format::{Id, Note},
    meaning::has_words,
    search::{self, Filter, Likeness, Ranking, Sieve},
};
use std::sync::Arc;

pub struct Found {
    pub notes: Vec<Note>,
    pub ranking: Ranking,
    pub used_meaning: bool,
    /// The ids among `notes` that have rival versions.
    pub conflicts: Vec<Id>,
}

/// What a search embeds of the notes with no vector yet before it answers.
const SERVER_SLICE: Slice = Slice::AllIfWithin(1000);
const TERMINAL_SLICE: Slice = Slice::AtMost(16 << 10);

impl Store {
    pub fn search(self: &Arc<Self>, query: &str, filter: &Filter, limit: usize) -> Result<Found> {
        // Whatever is wrong with the model, the words still work.
        let meaning = has_words(query).then(|| self.models.load().ok()?).flatten().and_then(|model| {
            let slice = if self.upkeep == Upkeep::Background { SERVER_SLICE } else { TERMINAL_SLICE };
            if self.embed_next(&model, slice).is_ok_and(|backlog| backlog.remaining > 0) {
                self.wake();
            }
            Some((model.embed_query(query).ok()?, model))
        });
        let (found, needs_compacting) = self.read(|snapshot| {
            let cosines = meaning
                .as_ref()
                .map(|(vector, model)| locked(&self.vectors).likeness(model, vector, snapshot.catalog.digests()));
            let ranking = search::rank(query, &Sieve::new(snapshot.catalog, filter), cosines.as_deref(), limit);
            let notes = snapshot.notes(&ranking.docs)?;
            let found =
                Found { conflicts: snapshot.conflicts_among(&notes), notes, ranking, used_meaning: cosines.is_some() };
            Ok((found, snapshot.catalog.needs_compacting()))
        })?;
        if needs_compacting {
            self.wake();
        }
        Ok(found)
    }
}

impl Snapshot<'_> {
    /// Groups of notes that resemble each other, among the `most` newest that pass `filter`.
    pub fn look_alikes(&self, filter: &Filter, most: usize) -> Result<Vec<Vec<Note>>> {
        let sieve = Sieve::new(self.catalog, filter);
        let mut grouped = std::collections::HashSet::new();
        let mut groups = Vec::new();
        let newest: Vec<_> = self.select(filter).0.into_iter().rev().take(most).collect();
        for note in self.notes(&newest)? {
            if grouped.contains(&note.id()) {
                continue;
            }
            let likeness = Likeness::of(&note.content);
            let mut group = likeness.closest(self.notes(&search::similar_candidates(&likeness, &sieve))?, 5);
            group.retain(|other| !grouped.contains(&other.id()));
            if group.len() > 1 {
                grouped.extend(group.iter().map(Note::id));
                groups.push(group);
            }
        }
        Ok(groups)
    }
}
