//! Erasing every version of a note from all that we keep, and saying where it remains beyond our reach.

use super::{Store, change::Change, drafts, health, history, snapshot::Snapshot};
use crate::{
    cancel::Cancel,
    disk::{self, DerivedFolder, Lock, SideFiles, paths},
    error::Result,
    format::{self, Event, Id, Note, Past},
    git::Repository,
    meaning::Vectors,
    search::{Cache, Loading},
    storage::{NotesFile, Sharing, Storage, Transaction},
};
use serde::Serialize;
use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

#[derive(Serialize)]
pub struct Purged {
    #[serde(rename = "purged")]
    pub ids: BTreeSet<Id>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub remains: Vec<Remnant>,
}

/// A place that has the text still, or may.
#[derive(Serialize)]
#[serde(tag = "in", rename_all = "camelCase")]
pub enum Remnant {
    /// Another note has the same text.
    Note {
        id: Id,
    },
    File {
        path: PathBuf,
    },
    /// The file had other names, which keep its old content.
    HardLink {
        path: PathBuf,
    },
    Git {
        path: PathBuf,
    },
}

/// What is being erased.
struct Doomed {
    ids: BTreeSet<Id>,
    /// The latest first.
    versions: Vec<Note>,
    /// Of their texts, which may also be in the history under other ids.
    digests: Vec<u64>,
}

impl Doomed {
    fn find(snapshot: &Snapshot, recorded: &[Past], prefixes: &[String]) -> Result<Self> {
        let find = |prefix: &String| history::find(snapshot, prefix, recorded.iter().map(|past| past.note.id()));
        let ids: BTreeSet<_> = prefixes.iter().map(find).collect::<Result<_>>()?;
        let mut versions = ids.iter().map(|&id| snapshot.records(id)).collect::<Result<Vec<_>>>()?.concat();
        versions.extend(recorded.iter().rev().map(|past| &past.note).filter(|note| ids.contains(&note.id())).cloned());
        let texts = versions.iter().filter(|version| version.deletion.is_none());
        let mut digests: Vec<_> = texts.map(|version| format::digest(version.bytes())).collect();
        digests.sort_unstable();
        Ok(Self { ids, versions, digests })
    }

    fn has_text_of(&self, note: &Note) -> bool {
        self.digests.binary_search(&format::digest(note.bytes())).is_ok()
    }

    fn covers(&self, past: &Past) -> bool {
        self.ids.contains(&past.note.id()) || self.has_text_of(&past.note)
    }

    fn is_in(&self, file: &Path) -> bool {
        let Ok(Some(bytes)) = disk::read_if_present(file) else { return false };
        let decoded = crate::text::decode(&bytes);
        let text = decoded.as_ref().map_or(&bytes[..], |text| text.as_bytes());
        format::entries(text, true).any(|entry| self.has_text_of(&entry.note))
    }
}

/// Erases an index, and the vectors of the doomed texts. The lock that it returns keeps them gone.
fn erase_derived(folder: &Path, doomed: &Doomed) -> Result<Option<Lock>> {
    let cache = Cache { folder, loading: Loading::Read };
    let lock = match Lock::wait(&cache.lock_path()) {
        Err(_) if !folder.is_dir() => return Ok(None),
        lock => lock?,
    };
    cache.erase()?;
    Vectors::remove(folder, &doomed.digests)?;
    Ok(Some(lock))
}

fn scrub_drafts(store: &Store, snapshot: &Snapshot, doomed: &Doomed) -> Result<()> {
    let found = drafts::all(&store.data_folder);
    // Finding the siblings can mean reading a whole import.
    if found.is_empty() {
        return Ok(());
    }
    let times = doomed.versions.iter().filter_map(|note| Some(note.stamp.as_ref()?.time));
    let mut siblings = snapshot.notes(&snapshot.index.saved_at(times.collect()).collect::<Vec<_>>())?;
    siblings.retain(|note| !doomed.ids.contains(&note.id()));
    drafts::scrub(&found, &doomed.versions, &siblings)
}

/// The other notes files that this machine has had: where ours may have been before it was moved or copied.
fn other_files(store: &Store) -> BTreeSet<PathBuf> {
    let real = paths::real_or_same(&store.path);
    let beside = std::fs::read_dir(disk::parent(&real)).into_iter().flatten().flatten();
    let beside = beside.filter_map(|entry| SideFiles::notes_of_history(&entry.path()));
    let recorded = store.derived.others().into_iter().filter_map(|folder| DerivedFolder::source_of(&folder));
    let all = beside.chain(recorded).chain([store.data_folder.join("notes.txt")]).chain(health::conflict_copies(&real));
    all.map(|path| paths::real_or_same(&path)).filter(|path| *path != real).collect()
}

/// Erases the texts from histories whose notes file has moved away, and names the other files that have them.
fn purge_elsewhere(store: &Store, doomed: &Doomed) -> Result<Vec<Remnant>> {
    for folder in store.derived.others() {
        if (Cache { folder: &folder, loading: Loading::Read }).may_hold(&doomed.digests) {
            erase_derived(&folder, doomed)?;
        } else {
            Vectors::remove(&folder, &doomed.digests)?;
        }
    }
    let mut remains = Vec::new();
    for notes in other_files(store) {
        let history = SideFiles::of(&notes).history;
        if !notes.exists() && doomed.is_in(&history) {
            let orphan =
                NotesFile::new(notes.clone(), Sharing::Personal, DerivedFolder::new(&store.data_folder, &notes));
            orphan.begin(&Cancel::default())?.erase_history(&|past| doomed.has_text_of(&past.note))?;
        }
        remains
            .extend([notes, history].into_iter().filter(|path| doomed.is_in(path)).map(|path| Remnant::File { path }));
    }
    Ok(remains)
}

/// What a rewrite of our own files leaves behind.
fn out_of_reach(store: &Store, snapshot: &Snapshot, doomed: &Doomed) -> Result<Vec<Remnant>> {
    let (index, real) = (&snapshot.index, paths::real_or_same(&store.path));
    let same_text: Vec<_> = doomed.digests.iter().flat_map(|&digest| index.with_digest(digest)).collect();
    let others: BTreeSet<_> =
        snapshot.notes(&same_text)?.iter().map(Note::id).filter(|id| !doomed.ids.contains(id)).collect();
    let mut remains: Vec<_> = others.into_iter().map(|id| Remnant::Note { id }).collect();
    let linked = [real.clone(), SideFiles::of(&real).history].into_iter().filter(|path| disk::has_other_names(path));
    remains.extend(linked.filter(|path| doomed.is_in(path)).map(|path| Remnant::HardLink { path }));
    if let Some(repository) = Repository::around(disk::parent(&real)).filter(|_| snapshot.storage.may_be_merged()) {
        remains.push(Remnant::Git { path: repository.worktree });
    }
    Ok(remains)
}

pub(super) fn purge(
    store: &Store,
    transaction: &dyn Transaction,
    mut change: Change,
    prefixes: &[String],
) -> Result<Purged> {
    let snapshot = change.snapshot;
    let recorded = snapshot.storage.history()?;
    let doomed = Doomed::find(snapshot, &recorded, prefixes)?;
    let mut remains = out_of_reach(store, snapshot, &doomed)?;
    // What is derived goes first, and the note itself last, so that a purge that fails can be repeated.
    remains.extend(purge_elsewhere(store, &doomed)?);
    let _derived = erase_derived(store.derived.path(), &doomed)?;
    store.indexer.forget();
    scrub_drafts(store, snapshot, &doomed)?;
    // The deletion of another note with the same text must not be forgotten with it.
    let is_bystander =
        |past: &Past| past.event == Event::Deleted && doomed.covers(past) && !doomed.ids.contains(&past.note.id());
    let bystanders = recorded.into_iter().filter(is_bystander);
    change.commit.history.extend(bystanders.map(|past| Past { note: history::mark_of(&past), ..past }));
    transaction.erase_history(&|past| doomed.covers(past))?;
    let keeps_marks = snapshot.keeps_marks();
    for &id in &doomed.ids {
        let versions: Vec<_> = doomed.versions.iter().filter(|version| version.id() == id).cloned().collect();
        let mark = change.deletion_mark(id, &versions);
        change.put(id, Vec::from_iter(keeps_marks.then(|| mark.clone())));
        change.record(Event::Deleted, (!keeps_marks).then_some(mark));
    }
    transaction.commit(&change.commit)?;
    Ok(Purged { ids: doomed.ids, remains })
}
