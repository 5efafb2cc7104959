//! Listing and counting notes.

use super::snapshot::Snapshot;
use crate::{
    error::Result,
    format::{Id, Note},
    search::{Filter, Selection, Verdict},
};
use serde::Serialize;
use std::{cmp::Reverse, collections::BTreeMap};

/// Counted from the newest note back.
#[derive(Clone, Copy)]
pub struct Page {
    pub offset: usize,
    pub most: usize,
}

impl Page {
    pub const ALL: Self = Self { offset: 0, most: usize::MAX };
}

pub struct Listing {
    /// In file order.
    pub notes: Vec<Note>,
    /// On all pages.
    pub total: usize,
    pub has_more_elsewhere: bool,
    /// The ids among `notes` that have rival versions.
    pub conflicts: Vec<Id>,
}

#[derive(Serialize)]
pub struct Count {
    pub name: String,
    pub count: usize,
}

pub(super) fn list(snapshot: &Snapshot, filter: &Filter, page: Page) -> Result<Listing> {
    let selection = Selection::new(&snapshot.index, filter);
    let docs: Vec<_> = selection.docs(Verdict::Admitted).collect();
    let end = docs.len().saturating_sub(page.offset);
    let notes = snapshot.notes(&docs[end.saturating_sub(page.most)..end])?;
    Ok(Listing {
        total: docs.len(),
        has_more_elsewhere: selection.docs(Verdict::Elsewhere).next().is_some(),
        conflicts: snapshot.conflicts_among(&notes),
        notes,
    })
}

/// The most frequent first. Names with the same `key` count as the first of them.
fn counts<'a, K: Ord>(names: impl Iterator<Item = &'a str>, key: impl Fn(&'a str) -> K) -> Vec<Count> {
    let mut counts = BTreeMap::new();
    for name in names {
        counts.entry(key(name)).or_insert_with(|| Count { name: name.to_owned(), count: 0 }).count += 1;
    }
    let mut counts: Vec<_> = counts.into_values().collect();
    counts.sort_by_key(|entry| Reverse(entry.count));
    counts
}

pub(super) fn tags(snapshot: &Snapshot, filter: &Filter) -> Vec<Count> {
    let tags = snapshot.select(filter).into_iter().flat_map(|doc| snapshot.index.tags(doc));
    counts(tags.map(String::as_str), str::to_lowercase)
}

pub(super) fn projects(snapshot: &Snapshot) -> Vec<Count> {
    counts(snapshot.select(&Filter::default()).into_iter().filter_map(|doc| snapshot.index.project(doc)), |name| name)
}
