//! Which project a folder belongs to, remembered in a small table so that names outlive moves and renames.

mod sighting;
mod table;

pub use table::Parting;

use super::Memory;
use crate::{
    disk::{self, Lock, paths::with_suffix},
    error::{Error, Result},
    git::{Repository, UserSettings},
    text,
};
use jiff::Timestamp;
use sighting::{Location, Sighting};
use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};
use table::{Surroundings, Table};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Reading,
    /// A project that is new gets recorded.
    Saving,
}

#[derive(Clone)]
pub struct Projects {
    table: PathBuf,
    git: UserSettings,
}

struct Here<'a> {
    git: &'a UserSettings,
    memory: Option<&'a Memory<'a>>,
}

impl Surroundings for Here<'_> {
    fn now(&self) -> Timestamp {
        crate::format::Stamp::now().time
    }

    fn origin_at(&self, location: &Location) -> Option<String> {
        location.revisit(self.git)?.origin
    }

    fn projects_with_notes(&self) -> BTreeSet<String> {
        self.memory.and_then(|memory| memory.project_names().ok()).unwrap_or_default()
    }
}

impl Projects {
    pub fn new(data_folder: &Path, git: UserSettings) -> Self {
        Self { table: data_folder.join("projects.json"), git }
    }

    fn backup(&self) -> PathBuf {
        with_suffix(&self.table, ".backup")
    }

    /// The table, or else its backup. Without either, repositories are known by their remotes and names alone.
    fn load(&self) -> Table {
        let load = |path: &Path| {
            let table = disk::load_table::<Option<Table>>(path);
            table.inspect_err(|error| log::warn!("passing over {}: {}", path.display(), error.diagnosis())).ok()?
        };
        load(&self.table).or_else(|| load(&self.backup())).unwrap_or_default()
    }

    fn change<T>(&self, change: impl FnOnce(&mut Table) -> T) -> Result<T> {
        let _lock = Lock::wait(&with_suffix(&self.table, ".lock"))?;
        let mut table = self.load();
        let outcome = change(&mut table);
        // It may be an edit by hand with one slip in it.
        if disk::load_table::<Table>(&self.table).is_err() {
            let damaged = disk::read_if_present(&self.table)?.unwrap_or_default();
            disk::replace(&with_suffix(&self.table, ".damaged"), &[&damaged], || true)?;
        }
        disk::store_table(&self.table, &table)?;
        disk::store_table(&self.backup(), &table).map(|()| outcome)
    }

    /// The project of the repository around `folder`. `memory` has the notes that the table is for.
    pub fn detect(&self, folder: &Path, purpose: Purpose, memory: Option<&Memory>) -> Result<Option<String>> {
        let Some(repository) = Repository::of_project(folder, &self.git.home) else { return Ok(None) };
        let (seen, here) = (Sighting::of(repository, &self.git), Here { git: &self.git, memory });
        let note = |table: &mut Table| {
            let index = table.note(&seen, &here);
            if purpose == Purpose::Saving {
                table.note_saving(index, &seen.locations[0], here.now());
            }
            table.projects[index].clone()
        };
        let before = self.load();
        let (mut after, was_known) = (before.clone(), before.find(&seen).is_some());
        let mut project = note(&mut after);
        if after != before && (was_known || purpose == Purpose::Saving) {
            match self.change(note) {
                Ok(recorded) => project = recorded,
                // A home that cannot be written must not stop a read.
                Err(error) if was_known => log::warn!("the project was not recorded: {}", error.diagnosis()),
                Err(error) => return Err(error),
            }
        }
        if let Some((parting, memory)) = project.parting.as_ref().zip(memory)
            && let Err(error) = self.finish_parting(parting, &project.name, memory)
        {
            log::warn!("the notes have not followed their repository yet: {}", error.diagnosis());
        }
        Ok(Some(project.name))
    }

    fn finish_parting(&self, parting: &Parting, name: &str, memory: &Memory) -> Result<()> {
        memory.move_notes(&parting.from, name, &|note| {
            note.stamp.as_ref().is_some_and(|stamp| parting.covers(stamp.time))
        })?;
        self.change(|table| {
            table.projects.iter_mut().filter(|project| project.name == name).for_each(|project| project.parting = None)
        })
    }

    pub fn names(&self) -> Vec<String> {
        self.load().projects.into_iter().map(|project| project.name).collect()
    }

    /// Gives the repositories of `from` the name `to`, which merges the two if it is in use.
    pub fn rename(&self, from: &str, to: &str) -> Result<()> {
        self.change(|table| {
            table
                .projects
                .iter_mut()
                .filter(|project| project.name == from)
                .for_each(|project| project.name = to.to_owned())
        })
    }
}

/// The known project that `wanted` names in full or by its last part, if any.
pub fn named(wanted: &str, known: &BTreeSet<String>) -> Result<Option<String>> {
    let is_last_part = |name: &str| name.rsplit('/').next().is_some_and(|last| last.eq_ignore_ascii_case(wanted));
    let found: Vec<_> = known
        .iter()
        .map(String::as_str)
        .filter(|name| name.eq_ignore_ascii_case(wanted) || is_last_part(name))
        .collect();
    match found[..] {
        _ if known.contains(wanted) => Ok(Some(wanted.to_owned())),
        [] => Ok(None),
        [name] => Ok(Some(name.to_owned())),
        _ => Err(Error::new(
            format!("{wanted:?} could be any of the projects {}", found.join(", ")),
            "Give the full name.",
        )),
    }
}

pub fn unknown(wanted: &str, known: &BTreeSet<String>) -> Error {
    let names = text::nearest(wanted, known.iter().map(String::as_str), 40).join(", ");
    let hint = if known.is_empty() { "No project has notes yet.".into() } else { format!("Known projects: {names}.") };
    Error::new(format!("there is no project {:?}", text::clip(wanted, 200)), hint)
}
