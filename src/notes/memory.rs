//! All that a command can do with the notes.

use super::{
    Backlog, Count, Found, Health, Listing, Merged, Merging, Page, Purged, Review, Saved, Store, Undo, Update,
    Versions, brief, change::Change, embeddings, health, history, listing, merge, purge, recall, save, whole,
};
use crate::{
    cancel::Cancel,
    disk::{self, Lock, paths},
    error::{Error, IoContext, Result, retry_races},
    format::{self, Id, Note},
    search::{Effort, Filter, TermSet},
};
use std::{collections::BTreeSet, path::Path, sync::Arc};

/// A store, as one call uses it.
pub struct Memory<'a> {
    pub store: &'a Arc<Store>,
    /// The member of a team who makes the changes.
    pub author: Option<String>,
    pub cancel: &'a Cancel,
}

impl Memory<'_> {
    pub fn path(&self) -> &Path {
        &self.store.path
    }

    /// The current note whose id begins with `prefix`.
    pub fn find(&self, prefix: &str) -> Result<Id> {
        self.store.read(|snapshot| snapshot.find(prefix))
    }

    /// The current versions of a note: one, or several in a conflict.
    pub fn versions(&self, id: Id) -> Result<Vec<Note>> {
        self.store.read(|snapshot| snapshot.versions(id))
    }

    pub fn list(&self, filter: &Filter, page: Page) -> Result<Listing> {
        self.store.read(|snapshot| listing::list(snapshot, filter, page))
    }

    pub fn search(&self, query: &str, filter: &Filter, limit: usize) -> Result<Found> {
        recall::search(self.store, self.cancel, query, filter, limit)
    }

    pub fn brief(&self, project: Option<&str>, budget: usize) -> Result<String> {
        self.store.read(|snapshot| brief::brief(snapshot, project, budget))
    }

    pub fn review(&self, filter: &Filter) -> Result<Review> {
        self.store.read(|snapshot| recall::review(snapshot, filter))
    }

    pub fn tag_counts(&self, filter: &Filter) -> Result<Vec<Count>> {
        self.store.read(|snapshot| Ok(listing::tags(snapshot, filter)))
    }

    pub fn project_counts(&self) -> Result<Vec<Count>> {
        self.store.read(|snapshot| Ok(listing::projects(snapshot)))
    }

    /// The projects that have notes. A save asks this, so it does not wait for an index.
    pub fn project_names(&self) -> Result<BTreeSet<String>> {
        self.store.glance(|revision, snapshot| match snapshot {
            Some(snapshot) => Ok(snapshot.index.projects().into_iter().map(str::to_owned).collect()),
            None => Ok(format::project_names(&revision.read_all()?)),
        })
    }

    /// The earlier versions of all notes, or those of one with its current versions.
    pub fn history(&self, prefix: Option<&str>) -> Result<Versions> {
        self.store.read(|snapshot| history::versions_of(snapshot, prefix))
    }

    /// What another copy of the notes needs in order to know what was deleted here.
    pub fn deletion_marks(&self) -> Result<Vec<Note>> {
        self.store.read(merge::deletion_marks)
    }

    /// Saves `note`, unless its project already has that text.
    pub fn save(&self, note: Note) -> Result<Saved> {
        let (terms, note) = (TermSet::of(&note.content), Note { author: self.author.clone(), ..note });
        self.store.transact(self.cancel, Effort::Brief, |transaction, snapshot| {
            save::save(transaction, snapshot, &note, &terms)
        })
    }

    /// Commits what `draft` makes of a change.
    fn change<T>(&self, mut draft: impl FnMut(&mut Change) -> Result<T>) -> Result<T> {
        self.store.write(self.cancel, |transaction, snapshot| {
            let mut change = Change::new(snapshot, self.author.clone());
            let outcome = draft(&mut change)?;
            transaction.commit(&change.commit).map(|()| outcome)
        })
    }

    pub fn update(&self, id: Id, update: &Update) -> Result<Note> {
        self.change(|change| change.update(change.snapshot.find(&id.to_string())?, update))
    }

    /// Deletes all of the notes or, if an id is wrong, none.
    pub fn delete(&self, prefixes: &[String]) -> Result<Vec<Note>> {
        self.change(|change| {
            let ids: Vec<_> = prefixes.iter().map(|prefix| change.snapshot.find(prefix)).collect::<Result<_>>()?;
            change.delete(&ids)
        })
    }

    pub fn restore(&self, undo: &Undo) -> Result<Vec<Note>> {
        self.change(|change| history::restore(change, undo))
    }

    /// Erases every version of the notes from the file, the history, the index, the vectors and the drafts.
    pub fn purge(&self, prefixes: &[String]) -> Result<Purged> {
        self.store.write(self.cancel, |transaction, snapshot| {
            purge::purge(self.store, transaction, Change::new(snapshot, self.author.clone()), prefixes)
        })
    }

    /// Moves the `chosen` notes of one project to another, and returns how many.
    pub fn move_notes(&self, from: &str, to: &str, chosen: &dyn Fn(&Note) -> bool) -> Result<usize> {
        self.change(|change| change.move_notes(from, to, chosen))
    }

    /// Takes in what is new among `records`, all at once.
    pub fn merge<'r>(&self, records: &'r [Note], merging: Merging) -> Result<Merged<'r>> {
        match merging {
            Merging::Commit => self.change(|change| merge::merge(change, records)),
            Merging::DryRun => self.store.read(|snapshot| merge::merge(&mut Change::new(snapshot, None), records)),
        }
    }

    /// All records as UTF-8, even in the middle of a git merge.
    pub fn text(&self) -> Result<Vec<u8>> {
        retry_races(|| Ok(self.store.storage.revision()?.read_all()?.into_owned()))
    }

    /// Puts `edited` in the place of `original`. Notes saved meanwhile stay, and those that go reach the history.
    pub fn replace_text(&self, original: &[u8], edited: &[u8], allow_secret: bool) -> Result<()> {
        whole::replace_text(self.store, self.cancel, original, edited, allow_secret)
    }

    /// Refuses `more` bytes if the notes would pass `quota`, or if the history has passed four times that.
    pub fn check_room(&self, more: u64, quota: u64) -> Result<()> {
        let usage = self.store.storage.usage();
        let (what, hint) = if usage.notes + more > quota {
            ("notes", "Delete some, or ask the server's operator to raise --space-quota.")
        } else if usage.history / 4 > quota {
            ("history", "Ask the server's operator to archive the history, or to raise --space-quota.")
        } else {
            return Ok(());
        };
        Err(Error::new(format!("this space is full: its quota of {quota} bytes leaves no room for more {what}"), hint))
    }

    pub fn health(&self) -> Result<Health> {
        self.store.read(health::examine)
    }

    /// Whether a save could go through now.
    pub fn check_writable(&self) -> Result<()> {
        let (_transaction, real) = (self.store.storage.begin(self.cancel)?, paths::real_or_same(self.path()));
        disk::open_private(&real, true).map(drop).cannot("write", &real)
    }

    pub fn index_folder(&self) -> &Path {
        self.store.derived.path()
    }

    /// Whether the index could be stored now.
    pub fn check_index_writable(&self) -> Result<()> {
        Lock::wait(&self.store.indexer.cache().lock_path()).map(drop)
    }

    /// Nothing if no model is installed.
    pub fn backlog(&self) -> Result<Option<Backlog>> {
        embeddings::backlog(self.store)
    }

    pub fn finish_backlog(&self, report: impl FnMut(&Backlog)) -> Result<()> {
        embeddings::finish_backlog(self.store, report)
    }
}
