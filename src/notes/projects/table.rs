//! The table of projects, and the rules that keep it. Nothing here touches a file.

use super::sighting::{Location, Sighting};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// A folder remembers this many spells of saving.
const MOST_SPELLS: usize = 100;

#[derive(Serialize, Deserialize, Default, Clone, PartialEq)]
pub(super) struct Table {
    pub projects: Vec<Project>,
}

#[derive(Serialize, Deserialize, Default, Clone, PartialEq)]
pub(super) struct Project {
    pub name: String,
    /// As `host/owner/repo`, with no credentials.
    remotes: BTreeSet<String>,
    folders: Vec<Folder>,
    /// Set until the notes have followed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parting: Option<Parting>,
}

#[derive(Serialize, Deserialize, Clone, PartialEq)]
struct Folder {
    #[serde(flatten)]
    location: Location,
    /// The remotes that it has had, the latest last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    origins: Vec<String>,
    /// When the project's notes were saved from this folder and not from another.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    spells: Vec<Spell>,
}

#[derive(Serialize, Deserialize, Clone, PartialEq, Debug)]
struct Spell {
    from: Timestamp,
    #[serde(skip_serializing_if = "Option::is_none")]
    until: Option<Timestamp>,
}

/// A repository has turned out to be a project of its own, and takes its notes along.
#[derive(Serialize, Deserialize, Clone, PartialEq, Debug)]
pub struct Parting {
    pub from: String,
    spells: Vec<Spell>,
}

impl Parting {
    pub fn covers(&self, saved: Timestamp) -> bool {
        self.spells.iter().any(|spell| spell.from <= saved && spell.until.is_none_or(|until| saved < until))
    }
}

impl Folder {
    fn stop_saving(&mut self, now: Timestamp) {
        if let Some(spell) = self.spells.last_mut() {
            spell.until.get_or_insert(now);
        }
    }
}

/// What the table cannot know by itself.
pub(super) trait Surroundings {
    fn now(&self) -> Timestamp;

    /// The remote that the repository at `location` has now.
    fn origin_at(&self, location: &Location) -> Option<String>;

    fn projects_with_notes(&self) -> BTreeSet<String>;
}

impl Project {
    fn folder(&self, location: &Location) -> Option<usize> {
        self.folders.iter().position(|folder| folder.location == *location)
    }

    /// Whether the folder and another began with one remote, a template's, and each has its own now.
    fn has_diverged(&self, at: usize, seen: &Sighting, surroundings: &impl Surroundings) -> bool {
        let own = &self.folders[at];
        let Some(origin) = seen.origin.as_ref().filter(|origin| own.origins.last() != Some(origin)) else {
            return false;
        };
        let has_gone_its_own_way = |other: &Folder| {
            let is_its_own =
                |now: String| now != *origin && !own.origins.contains(&now) && !seen.remotes.contains(&now);
            other.origins.first().is_some_and(|first| own.origins.first() == Some(first))
                && surroundings.origin_at(&other.location).is_some_and(is_its_own)
        };
        !own.origins.contains(origin) && self.folders.iter().filter(|other| *other != own).any(has_gone_its_own_way)
    }
}

impl Table {
    pub fn find(&self, seen: &Sighting) -> Option<usize> {
        let at = |location| self.projects.iter().position(|project| project.folder(location).is_some());
        let with = |remote| self.projects.iter().position(|project| project.remotes.contains(remote));
        seen.locations.iter().find_map(at).or_else(|| seen.remotes.iter().find_map(with))
    }

    fn add(&mut self, seen: &Sighting, surroundings: &impl Surroundings) -> usize {
        let numbered = |number| if number == 1 { seen.name.clone() } else { format!("{}-{number}", seen.name) };
        let mut taken: BTreeSet<_> = self.projects.iter().map(|project| project.name.clone()).collect();
        // Notes of `app` and of `app-2` that no row claims: the table was lost, and either could be this one's.
        let with_notes = if seen.remotes.is_empty() { surroundings.projects_with_notes() } else { BTreeSet::new() };
        if with_notes.contains(&numbered(2)) && !taken.contains(&numbered(2)) {
            taken.extend(with_notes);
        }
        let name = (1..).map(numbered).find(|name| !taken.contains(name)).unwrap_or_default();
        self.projects.push(Project { name, ..Project::default() });
        self.projects.len() - 1
    }

    /// Moves a folder out of the project that it shared through a template.
    fn part(&mut self, from: usize, folder: usize, seen: &Sighting, surroundings: &impl Surroundings) -> usize {
        let mut folder = self.projects[from].folders.remove(folder);
        folder.stop_saving(surroundings.now());
        // A further copy of the template belongs to neither.
        self.projects[from].remotes.retain(|remote| !folder.origins.contains(remote) && !seen.remotes.contains(remote));
        let to = self.find(seen).filter(|&to| to != from).unwrap_or_else(|| self.add(seen, surroundings));
        let spells = std::mem::take(&mut folder.spells);
        self.projects[to].parting = Some(Parting { from: self.projects[from].name.clone(), spells });
        self.projects[to].folders.push(Folder { origins: Vec::new(), ..folder });
        to
    }

    /// Records what is new about the repository, and returns the place of its project.
    pub fn note(&mut self, seen: &Sighting, surroundings: &impl Surroundings) -> usize {
        let mut index = self.find(seen).unwrap_or_else(|| self.add(seen, surroundings));
        let own = self.projects[index].folder(&seen.locations[0]);
        if let Some(folder) = own.filter(|&folder| self.projects[index].has_diverged(folder, seen, surroundings)) {
            index = self.part(index, folder, seen, surroundings);
        }
        for remote in &seen.remotes {
            if self.projects.iter().all(|project| !project.remotes.contains(remote)) {
                self.projects[index].remotes.insert(remote.clone());
            }
        }
        for location in &seen.locations {
            if self.projects.iter().all(|project| project.folder(location).is_none()) {
                self.projects
                    .iter_mut()
                    .for_each(|project| project.folders.retain(|old| old.location.path != location.path));
                self.projects[index].folders.push(Folder {
                    location: location.clone(),
                    origins: vec![],
                    spells: vec![],
                });
            }
        }
        let own = self.projects[index].folders.iter_mut().find(|folder| folder.location == seen.locations[0]);
        if let Some((folder, origin)) =
            own.zip(seen.origin.as_ref()).filter(|(folder, now)| folder.origins.last() != Some(now))
        {
            folder.origins.push(origin.clone());
        }
        index
    }

    /// Records that a note of the project at `index` is being saved from `location`.
    pub fn note_saving(&mut self, index: usize, location: &Location, now: Timestamp) {
        for folder in &mut self.projects[index].folders {
            if folder.location != *location {
                folder.stop_saving(now);
            } else if folder.spells.last().is_none_or(|spell| spell.until.is_some()) {
                folder.spells.push(Spell { from: now, until: None });
                folder.spells.drain(..folder.spells.len().saturating_sub(MOST_SPELLS));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The remotes that folders have now.
    struct World(&'static [(&'static str, &'static str)]);

    impl Surroundings for World {
        fn now(&self) -> Timestamp {
            Timestamp::UNIX_EPOCH
        }

        fn origin_at(&self, location: &Location) -> Option<String> {
            self.0.iter().find(|(folder, _)| *folder == location.path).map(|(_, remote)| remote.to_string())
        }

        fn projects_with_notes(&self) -> BTreeSet<String> {
            ["lost", "lost-2", "mine"].map(String::from).into()
        }
    }

    impl World {
        fn project_of(&self, table: &mut Table, folder: &str) -> String {
            let location = Location { path: folder.into(), born: None };
            let origin = self.origin_at(&location);
            let name = origin.clone().unwrap_or_else(|| folder.into());
            let index = table.note(
                &Sighting { locations: vec![location], remotes: Vec::from_iter(origin.clone()), origin, name },
                self,
            );
            table.projects[index].name.clone()
        }
    }

    fn two_clones() -> Table {
        let mut table = Table::default();
        ["a", "b"].iter().for_each(|folder| drop(World(&[("a", "t"), ("b", "t")]).project_of(&mut table, folder)));
        table
    }

    #[test]
    fn clones_stay_together_while_their_remote_is_renamed() {
        let mut table = two_clones();
        assert_eq!(World(&[("a", "new"), ("b", "t")]).project_of(&mut table, "a"), "t");
        assert_eq!(World(&[("a", "new"), ("b", "new")]).project_of(&mut table, "b"), "t");
        assert_eq!(World(&[("a", "newer"), ("b", "new")]).project_of(&mut table, "a"), "t");
    }

    #[test]
    fn copies_of_a_template_part_once_each_has_its_own_remote() {
        let (mut table, world) = (two_clones(), World(&[("a", "shop"), ("b", "blog"), ("c", "t")]));
        assert_eq!(["b", "a", "c"].map(|folder| world.project_of(&mut table, folder)), ["blog", "t", "t-2"]);
    }

    #[test]
    fn a_name_that_two_lost_projects_may_have_had_is_not_given_out() {
        let mut table = Table::default();
        assert_eq!(["lost", "mine"].map(|folder| World(&[]).project_of(&mut table, folder)), ["lost-3", "mine"]);
    }
}
