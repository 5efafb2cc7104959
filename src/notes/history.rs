//! `<file>.history`: replaced and deleted notes, and bringing them back or erasing them.

use super::{
    Snapshot, Store, change, drafts, save,
    store::{keep_out_of_git, locked},
};
use crate::{
    disk::{self, Lock, SideFiles},
    error::{Error, Result},
    format::{self, Id, IdPrefix, Note, Stamp},
    meaning::Vectors,
    search::{Catalog, Source},
};
use std::{
    collections::{BTreeSet, HashSet},
    path::{Path, PathBuf},
};

pub use crate::format::{Event, Past};
use crate::versions::last_retired;

fn path_for(real: &Path) -> PathBuf {
    SideFiles::of(real).history
}

/// Writes `notes` to the history, then makes the `change` that retires them.
pub(super) fn record(real: &Path, notes: &[Note], event: Event, change: impl FnOnce() -> Result<()>) -> Result<()> {
    let at = Some(Stamp::now());
    append(real, notes.iter().map(|note| Past { event, at: at.clone(), by: None, note: note.clone() }))?;
    change()
}

pub(super) fn append(real: &Path, past: impl Iterator<Item = Past>) -> Result<()> {
    let notes: Vec<_> = past.map(Past::into_line).collect();
    if notes.is_empty() {
        return Ok(());
    }
    keep_out_of_git(real);
    let history = Source::open(&path_for(real))?;
    save::append(&history, &history.path, &save::continuation(&history, &notes)?).map(drop)
}

impl Snapshot<'_> {
    /// The notes that are gone, as a restore would bring them back.
    pub(super) fn deleted(&self, real: &Path) -> Result<Vec<Past>> {
        let mut past = self.past(real)?;
        past.retain(|past| self.catalog.lines_of(past.note.id()).is_empty());
        past.sort_by_cached_key(|past| past.note.id());
        Ok(past.chunk_by(|a, b| a.note.id() == b.note.id()).flat_map(last_retired).collect())
    }

    /// Oldest first, and under their projects' present names.
    pub(super) fn past(&self, real: &Path) -> Result<Vec<Past>> {
        let history = Source::open(&path_for(real))?;
        let past = format::entries(&history.read_all()?, true).map(|entry| Past::from_line(entry.note)).collect();
        Ok(crate::versions::retired(past, |id| self.versions(id).unwrap_or_default()))
    }

    fn find_with_past(&self, prefix: &str, past: &[Past]) -> Result<Id> {
        IdPrefix::find(prefix, self.catalog.ids().chain(past.iter().map(|past| past.note.id())))
    }
}

impl Store {
    /// The earlier versions of all notes, or those of one with its current versions.
    pub fn history(&self, prefix: Option<&str>) -> Result<(Vec<Past>, Vec<Note>)> {
        self.read(|snapshot| {
            let mut past = snapshot.past(&disk::paths::real_or_same(&self.path))?;
            let Some(prefix) = prefix else { return Ok((past, Vec::new())) };
            let id = snapshot.find_with_past(prefix, &past)?;
            past.retain(|past| past.note.id() == id);
            Ok((past, snapshot.versions(id)?))
        })
    }

    /// Undoes the latest change to a note.
    pub fn restore(&self, prefix: &str) -> Result<Vec<Note>> {
        self.write(|snapshot, real| {
            let mut past = snapshot.past(real)?;
            let id = snapshot.find_with_past(prefix, &past)?;
            past.retain(|past| past.note.id() == id);
            if past.is_empty() {
                return Err(Error::new(
                    format!("note {id} has no earlier version"),
                    "See `note history` for those that do.",
                ));
            }
            let current = snapshot.versions(id)?;
            let notes: Vec<_> = last_retired(&past).into_iter().map(|past| past.note).collect();
            if !current.is_empty() {
                return snapshot.revise(real, id, &current, notes);
            }
            save::append(snapshot.source, real, &save::continuation(snapshot.source, &notes)?)?;
            Ok(notes)
        })
    }

    fn scrub_drafts(&self, snapshot: &Snapshot, past: &[Past], ids: &BTreeSet<Id>) -> Result<()> {
        let found = drafts::all(&self.data_folder);
        // Finding the siblings can mean reading a whole import.
        if found.is_empty() {
            return Ok(());
        }
        let lines: Vec<_> = ids.iter().flat_map(|&id| snapshot.catalog.lines_of(id)).collect();
        let earlier = past.iter().map(|past| &past.note).filter(|note| ids.contains(&note.id()));
        let versions: Vec<_> = earlier.cloned().chain(snapshot.notes(&lines)?).collect();
        let times = versions.iter().filter_map(|note| Some(note.stamp.as_ref()?.time));
        let siblings: Vec<_> = snapshot.catalog.saved_at(times.collect()).filter(|doc| !lines.contains(doc)).collect();
        drafts::scrub(&found, &versions, &snapshot.notes(&siblings)?)
    }

    /// Erases every version of the notes from the file, the history, the index, the vectors and the drafts.
    pub fn purge(&self, prefixes: &[String]) -> Result<BTreeSet<Id>> {
        self.write(|snapshot, real| {
            let past = snapshot.past(real)?;
            let ids: BTreeSet<_> =
                prefixes.iter().map(|id| snapshot.find_with_past(id, &past)).collect::<Result<_>>()?;
            let edits: change::Edits = ids.iter().flat_map(|&id| snapshot.edits(id, Vec::new())).collect();
            // The derived data goes first, so that a purge that fails can be repeated. Its lock keeps it gone.
            let cache = self.cache();
            let _index = match Lock::wait(&cache.lock_path()) {
                Err(_) if !cache.folder.is_dir() => None,
                lock => {
                    let kept = snapshot.catalog.digests().enumerate().filter(|(doc, _)| !edits.contains_key(doc));
                    let lock = lock?;
                    cache.erase()?;
                    Vectors::retain(&cache.folder, &kept.map(|(_, digest)| digest).collect::<HashSet<_>>())?;
                    Some(lock)
                }
            };
            self.scrub_drafts(&snapshot, &past, &ids)?;
            let history = Source::open(&path_for(real))?;
            let lines = history.read_all()?;
            let (erased, kept): (Vec<_>, Vec<_>) =
                format::entries(&lines, true).partition(|entry| ids.contains(&entry.note.id()));
            if !erased.is_empty() {
                let kept: Vec<_> = kept.into_iter().map(|entry| &lines[entry.span]).collect();
                change::replace_file(&history, &history.path, &[&kept.concat()])?;
            }
            if !edits.is_empty() {
                snapshot.rewrite(real, &edits)?;
            }
            // A crash may have left copies in these.
            SideFiles::of(real).temporary.iter().for_each(|temporary| drop(std::fs::remove_file(temporary)));
            Ok(ids)
        })
        .inspect(|_| *locked(&self.catalog) = Catalog::default())
    }
}
