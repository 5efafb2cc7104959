//! What a repository says about itself, before the table is consulted.

use crate::{
    disk::{self, paths},
    git::{Config, Remote, Repository, UserSettings},
};
use serde::{Deserialize, Serialize};
use std::{path::Path, time::UNIX_EPOCH};

/// How far a chain of clones on this machine is followed.
const LONGEST_CHAIN: usize = 4;

/// A git common directory.
#[derive(Serialize, Deserialize, Clone, PartialEq, Debug)]
pub(super) struct Location {
    pub path: String,
    /// When it was created, in milliseconds, which tells it from another repository later put in its place.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub born: Option<u64>,
}

impl Location {
    fn of(common_dir: &Path) -> Self {
        let born = common_dir.metadata().and_then(|metadata| metadata.created()).ok();
        let born = born.and_then(|time| time.duration_since(UNIX_EPOCH).ok()).map(|age| age.as_millis() as u64);
        Self { path: common_dir.to_string_lossy().into_owned(), born }
    }

    /// What is there now, if it is still that repository.
    pub fn revisit(&self, git: &UserSettings) -> Option<Sighting> {
        let sighting = Sighting::of(Repository::at(top(self.path.as_ref()))?, git);
        (sighting.locations[0] == *self).then_some(sighting)
    }
}

#[derive(Default)]
pub(super) struct Sighting {
    /// Its own, then those that it was cloned from on this machine.
    pub locations: Vec<Location>,
    /// Its own remote, as one of `remotes` or as a folder.
    pub origin: Option<String>,
    /// The spellings of the remote at the end of the chain, the canonical one first.
    pub remotes: Vec<String>,
    pub name: String,
}

fn top(common_dir: &Path) -> &Path {
    if common_dir.ends_with(".git") { disk::parent(common_dir) } else { common_dir }
}

fn last_two(path: &str) -> &str {
    path.rmatch_indices('/').nth(1).map_or(path, |(at, _)| &path[at + 1..])
}

impl Sighting {
    pub fn of(repository: Repository, git: &UserSettings) -> Self {
        let (mut sighting, mut next) = (Self::default(), Some(repository));
        while let Some(repository) = next {
            next = sighting.visit(&repository, git);
        }
        sighting
    }

    /// Returns the repository on this machine that this one was cloned from.
    fn visit(&mut self, repository: &Repository, git: &UserSettings) -> Option<Repository> {
        let top = top(&repository.common_dir);
        self.locations.push(Location::of(&repository.common_dir));
        self.name = top.file_name().map_or("project".into(), |name| name.to_string_lossy().trim_suffix(".git").into());
        let config = Config::of(repository, git);
        let written = config.remote()?;
        let (written, rewritten) = (Remote::parse(&written), Remote::parse(&config.rewritten(&written)));
        let folder = match rewritten {
            Remote::Local(folder) if matches!(written, Remote::Local(_)) => paths::real_or_same(&top.join(folder)),
            _ => {
                self.note_addresses([rewritten, written], &git.home);
                return None;
            }
        };
        let key = paths::slashed(&folder).trim_suffix(".git").trim_suffix('/').to_owned();
        self.origin.get_or_insert_with(|| key.clone());
        let source = Repository::at(self::top(&folder)).filter(|_| self.locations.len() < LONGEST_CHAIN);
        if source.is_none() {
            (self.name, self.remotes) = (last_two(&key).to_owned(), vec![key]);
        }
        source
    }

    /// A rewritten address can be a mirror's, so the one that was written counts too.
    fn note_addresses(&mut self, remotes: [Remote; 2], home: &Path) {
        let hosted = remotes
            .into_iter()
            .filter_map(|remote| if let Remote::Hosted(address) = remote { Some(address) } else { None });
        for address in hosted.flat_map(|address| [address.canonical(home), address]) {
            if self.remotes.is_empty() {
                self.name = last_two(&address.path).to_owned();
                self.origin.get_or_insert_with(|| address.key());
            }
            if !self.remotes.contains(&address.key()) {
                self.remotes.push(address.key());
            }
        }
    }
}
