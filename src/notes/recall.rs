//! Searching, by words and, where a model is installed, by meaning.

use super::{
    Store, Upkeep,
    embeddings::{self, Share},
    snapshot::Snapshot,
    upkeep,
};
use crate::{
    cancel::Cancel,
    error::Result,
    format::{Id, Note},
    meaning::{Model, has_words},
    search::{self, Filter, Ranking, Selection, TermSet},
};
use std::{collections::HashSet, sync::Arc};

pub struct Found {
    pub notes: Vec<Note>,
    pub ranking: Ranking,
    pub means: Means,
    /// The ids among `notes` that have rival versions.
    pub conflicts: Vec<Id>,
}

/// What a search went by.
#[derive(Clone)]
pub enum Means {
    Words,
    WordsAndMeaning,
    /// A model is installed, but could not be used.
    WordsBecause(String),
}

/// What a search embeds of the notes with no vector yet before it answers.
const SERVER_SHARE: Share = Share::AllIfWithin(1000);
const TERMINAL_SHARE: Share = Share::AtMost(16 << 10);

struct Meaning {
    model: Arc<Model>,
    query: Vec<f32>,
}

fn meaning(store: &Arc<Store>, query: &str) -> Result<Option<Meaning>> {
    let Some(model) = has_words(query).then(|| store.embeddings.models.load()).transpose()?.flatten() else {
        return Ok(None);
    };
    let share = if store.upkeep == Upkeep::Background { SERVER_SHARE } else { TERMINAL_SHARE };
    match embeddings::embed_next(store, &model, share) {
        Ok(backlog) if backlog.remaining > 0 => upkeep::wake(store),
        Ok(_) => {}
        Err(error) => log::warn!("new notes were not embedded: {}", error.diagnosis()),
    }
    Ok(Some(Meaning { query: model.embed_query(query)?, model }))
}

pub(super) fn search(store: &Arc<Store>, cancel: &Cancel, query: &str, filter: &Filter, limit: usize) -> Result<Found> {
    // Whatever is wrong with the model, the words still work.
    let (meaning, means) = match meaning(store, query) {
        Ok(None) => (None, Means::Words),
        Ok(meaning) => (meaning, Means::WordsAndMeaning),
        Err(error) => (None, Means::WordsBecause(error.cause)),
    };
    store.read(|snapshot| {
        cancel.check()?;
        let compare = |Meaning { model, query }: &Meaning| embeddings::similarity(store, snapshot, model, query);
        let similarity = meaning.as_ref().map(compare);
        let ranking = search::rank(query, &Selection::new(&snapshot.index, filter), similarity.as_deref(), limit);
        let notes = snapshot.notes(&ranking.docs)?;
        if snapshot.index.needs_compacting() {
            upkeep::wake(store);
        }
        Ok(Found { conflicts: snapshot.conflicts_among(&notes), notes, ranking, means: means.clone() })
    })
}

/// The candidates for a clean-up.
pub struct Review {
    /// The rivals of each conflict, and then groups of notes that resemble each other.
    pub alike: Vec<Vec<Note>>,
    pub unchanged_for_longest: Vec<Note>,
}

/// How many of the newest notes a review compares with the rest, and how many of the oldest it names.
const REVIEWED: usize = 2000;
const OLDEST: usize = 40;

fn look_alikes(snapshot: &Snapshot, filter: &Filter) -> Result<Vec<Vec<Note>>> {
    let selection = Selection::new(&snapshot.index, filter);
    let (mut grouped, mut groups) = (HashSet::new(), Vec::new());
    let newest: Vec<_> = snapshot.select(filter).into_iter().rev().take(REVIEWED).collect();
    for note in snapshot.notes(&newest)? {
        if grouped.contains(&note.id()) {
            continue;
        }
        let terms = TermSet::of(&note.content);
        let mut group = terms.closest(snapshot.notes(&search::similar_candidates(&terms, &selection))?, 5);
        group.retain(|other| !grouped.contains(&other.id()));
        if group.len() > 1 {
            grouped.extend(group.iter().map(Note::id));
            groups.push(group);
        }
    }
    Ok(groups)
}

pub(super) fn review(snapshot: &Snapshot, filter: &Filter) -> Result<Review> {
    let mut docs = snapshot.select(filter);
    docs.sort_by_cached_key(|&doc| snapshot.index.prominence(doc));
    let mut alike: Vec<_> =
        snapshot.index.conflicts().iter().map(|&id| snapshot.versions(id)).collect::<Result<_>>()?;
    alike.append(&mut look_alikes(snapshot, filter)?);
    Ok(Review { alike, unchanged_for_longest: snapshot.notes(&docs[..docs.len().min(OLDEST)])? })
}
