//! Which project a folder belongs to, remembered in a small table so that names outlive moves and renames.

use crate::{
    disk::{self, paths},
    error::{Error, Result},
    git::{Config, Repository, UserSettings},
    text,
};
use serde::{Deserialize, Serialize};
use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

#[derive(Serialize, Deserialize, Default, Clone, PartialEq)]
struct Table {
    projects: Vec<Project>,
}

#[derive(Serialize, Deserialize, Default, Clone, PartialEq)]
struct Project {
    name: String,
    /// As `host/owner/repo`, with no credentials.
    remotes: BTreeSet<String>,
    folders: Vec<Folder>,
}

/// A git common directory.
#[derive(Serialize, Deserialize, Clone, PartialEq)]
struct Folder {
    path: String,
    /// When it was created, in milliseconds, which tells it from another repository later put in its place.
    #[serde(skip_serializing_if = "Option::is_none")]
    born: Option<u64>,
}

/// What is known about a repository before the table is consulted.
struct Sighting {
    /// Its own folder, then those that it was cloned from on this machine.
    folders: Vec<Folder>,
    remote: Option<String>,
    name: String,
}

/// `git@host:Owner/Repo.git` and `https://user:password@host:443/Owner/Repo/` both give `host` and `Owner/Repo`.
fn split_remote(url: &str) -> Option<(&str, &str)> {
    let (authority, path) = match url.split_once("://") {
        Some((_, rest)) => rest.rsplit_once('@').map_or(rest, |(_, rest)| rest).split_once('/')?,
        // One letter before the colon is a Windows drive.
        None => url.split_once(':').filter(|(host, _)| host.len() > 1 && !host.contains(['/', '\\']))?,
    };
    let host = authority.rsplit('@').next()?.split(':').next().filter(|host| !host.is_empty())?;
    let path = path.split(['?', '#']).next()?.trim_matches('/');
    Some((host, path.trim_suffix(".git"))).filter(|(_, path)| !path.is_empty())
}

fn last_two(path: &str) -> &str {
    path.rmatch_indices('/').nth(1).map_or(path, |(at, _)| &path[at + 1..])
}

impl Sighting {
    fn of(mut repository: Repository, git: &UserSettings) -> Self {
        let mut folders = Vec::new();
        loop {
            let common = &repository.common_dir;
            let born = common.metadata().and_then(|metadata| metadata.created()).ok();
            let born =
                born.and_then(|time| time.duration_since(std::time::UNIX_EPOCH).ok()).map(|age| age.as_millis() as u64);
            folders.push(Folder { path: common.to_string_lossy().into_owned(), born });
            let top = if common.ends_with(".git") { disk::parent(common) } else { common };
            let name = top
                .file_name()
                .map_or("project".into(), |name| name.to_string_lossy().trim_end_matches(".git").to_owned());
            let Some(url) = Config::of(&repository, git).remote() else { return Self { folders, remote: None, name } };
            if let Some((host, path)) = split_remote(&url) {
                return Self {
                    folders,
                    remote: Some(format!("{host}/{path}").to_lowercase()),
                    name: last_two(path).to_owned(),
                };
            }
            let local = paths::real_or_same(&top.join(url.trim_prefix("file://")));
            let origin = Repository::at(if local.ends_with(".git") { disk::parent(&local) } else { &local });
            match origin.filter(|_| folders.len() < 4) {
                Some(origin) => repository = origin,
                None => {
                    let remote = paths::slashed(&local).trim_end_matches(".git").trim_end_matches('/').to_owned();
                    return Self { folders, name: last_two(&remote).to_owned(), remote: Some(remote) };
                }
            }
        }
    }
}

impl Table {
    fn find(&self, seen: &Sighting) -> Option<usize> {
        let in_folder = |folder| self.projects.iter().position(|project| project.folders.contains(folder));
        let with_remote = || {
            self.projects.iter().position(|project| seen.remote.iter().any(|remote| project.remotes.contains(remote)))
        };
        seen.folders.iter().find_map(in_folder).or_else(with_remote)
    }

    /// Records what is new about the repository, and returns its project's name and whether it was known.
    fn note(&mut self, seen: &Sighting) -> (String, bool) {
        let known = self.find(seen);
        let index = known.unwrap_or_else(|| {
            let mut names = (1..).map(|n| if n == 1 { seen.name.clone() } else { format!("{}-{n}", seen.name) });
            let name = names.find(|name| self.projects.iter().all(|project| project.name != *name)).unwrap_or_default();
            self.projects.push(Project { name, ..Project::default() });
            self.projects.len() - 1
        });
        let unclaimed = seen.remote.clone().filter(|remote| self.projects.iter().all(|p| !p.remotes.contains(remote)));
        self.projects[index].remotes.extend(unclaimed);
        for folder in &seen.folders {
            if self.projects.iter().all(|project| !project.folders.contains(folder)) {
                self.projects.iter_mut().for_each(|project| project.folders.retain(|old| old.path != folder.path));
                self.projects[index].folders.push(folder.clone());
            }
        }
        (self.projects[index].name.clone(), known.is_some())
    }
}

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

impl Projects {
    pub fn new(data_folder: &Path, git: UserSettings) -> Self {
        Self { table: data_folder.join("projects.json"), git }
    }

    /// The project of the repository around `folder`.
    pub fn detect(&self, folder: &Path, purpose: Purpose) -> Result<Option<String>> {
        let Some(repository) = Repository::of_project(folder, &self.git.home) else { return Ok(None) };
        let seen = Sighting::of(repository, &self.git);
        let before: Table = disk::load_table(&self.table)?;
        let mut after = before.clone();
        let (name, was_known) = after.note(&seen);
        if after == before || !(was_known || purpose == Purpose::Saving) {
            return Ok(Some(name));
        }
        let recorded = disk::change_table(&self.table, |table: &mut Table| Ok(table.note(&seen).0));
        // A home that cannot be written must not stop a read.
        recorded.or_else(|error| if was_known { Ok(name) } else { Err(error) }).map(Some)
    }

    pub fn names(&self) -> Result<Vec<String>> {
        Ok(disk::load_table::<Table>(&self.table)?.projects.into_iter().map(|project| project.name).collect())
    }

    /// Gives the repositories of `from` the name `to`, which merges the two if it is in use.
    pub fn rename(&self, from: &str, to: &str) -> Result<()> {
        disk::change_table(&self.table, |table: &mut Table| {
            table
                .projects
                .iter_mut()
                .filter(|project| project.name == from)
                .for_each(|project| project.name = to.to_owned());
            Ok(())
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
