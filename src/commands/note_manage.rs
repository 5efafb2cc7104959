//! Looking after the notes: history, tags and projects. People only.

use super::{
    Context, Style, View,
    definition::{Command, Help, Output},
    note_find::Filters,
};
use crate::{
    error::{Error, Result},
    format::Note,
    notes::{Past, projects, valid},
    search::Filter,
    text::counted,
};
use clap::{Args, Subcommand};
use serde::Serialize;
use std::collections::BTreeMap;

#[derive(Args)]
pub struct History {
    /// Only this note's versions
    id: Option<String>,
}

#[derive(Serialize)]
pub struct Versions {
    #[serde(skip_serializing_if = "Option::is_none")]
    history: Option<Vec<Past>>,
    /// The current versions.
    notes: Vec<Note>,
}

impl Command for History {
    const HELP: Help = Help {
        path: "note history",
        about: "Show replaced and deleted notes, oldest first",
        examples: "note history\nnote history 7k2m",
    };
    type Output = Versions;

    fn run(self, context: &Context) -> Result<Versions> {
        let (history, notes) = context.store()?.history(self.id.as_deref())?;
        Ok(Versions { history: Some(history), notes })
    }
}

impl Output for Versions {
    fn render(&self, view: &mut dyn View) -> Result<()> {
        for past in self.history.iter().flatten() {
            let when = past.at.as_ref().map_or("-".into(), |at| view.time(at));
            view.put(Style::Removed, &format!("{} {when}  ", past.event.name()));
            view.note(&past.note, &[]);
        }
        for note in &self.notes {
            view.put(Style::Added, if self.history.is_some() { "current  " } else { "" });
            view.note(note, &[]);
        }
        if self.history.as_ref().is_some_and(Vec::is_empty) {
            view.notice("There are no earlier versions.");
        }
        Ok(())
    }
}

#[derive(Args)]
pub struct Restore {
    /// The note's id, or a unique beginning of it
    id: String,
}

impl Command for Restore {
    const HELP: Help = Help {
        path: "note restore",
        about: "Undo the latest update or deletion of a note",
        examples: "note restore 7k2m",
    };
    type Output = Versions;

    fn run(self, context: &Context) -> Result<Versions> {
        Ok(Versions { history: None, notes: context.store()?.restore(&self.id)? })
    }
}

#[derive(Serialize)]
pub struct Count {
    name: String,
    count: usize,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Counts {
    Tags(Vec<Count>),
    Projects(Vec<Count>),
    Moved(Count),
}

impl Output for Counts {
    fn render(&self, view: &mut dyn View) -> Result<()> {
        match self {
            Self::Moved(moved) => {
                view.line(&[(Style::Plain, &format!("Moved {} to {}", counted(moved.count, "note"), moved.name))])
            }
            Self::Tags(counts) | Self::Projects(counts) if counts.is_empty() => view.notice("There are none yet."),
            Self::Tags(counts) | Self::Projects(counts) => {
                counts.iter().for_each(|entry| {
                    view.line(&[(Style::Id, &format!("{:>6}  ", entry.count)), (Style::Plain, &entry.name)])
                });
            }
        }
        Ok(())
    }
}

fn most_first(counts: impl Iterator<Item = Count>) -> Vec<Count> {
    let mut counts: Vec<_> = counts.collect();
    counts.sort_by_key(|entry| std::cmp::Reverse(entry.count));
    counts
}

#[derive(Args)]
pub struct Tags {
    #[command(flatten)]
    filters: Filters,
}

impl Command for Tags {
    const HELP: Help = Help { path: "note tags", about: "Count the notes with each tag", examples: "note tags --all" };
    type Output = Counts;

    fn run(self, context: &Context) -> Result<Counts> {
        let filter = self.filters.resolve(context)?;
        context.store()?.read(|snapshot| {
            let mut counts = BTreeMap::new();
            for tag in snapshot.select(&filter).0.into_iter().flat_map(|doc| snapshot.catalog.filing(doc).1) {
                counts.entry(tag.to_lowercase()).or_insert_with(|| Count { name: tag.clone(), count: 0 }).count += 1;
            }
            Ok(Counts::Tags(most_first(counts.into_values())))
        })
    }
}

#[derive(Args)]
pub struct ListProjects {
    #[command(subcommand)]
    change: Option<Change>,
}

#[derive(Subcommand)]
enum Change {
    /// Give a project a new name
    Rename {
        /// The project
        from: String,
        /// Its new name
        to: String,
    },
    /// Move one project's notes and repositories into another
    Merge {
        /// The project that goes
        from: String,
        /// The project that stays
        into: String,
    },
}

impl Command for ListProjects {
    const HELP: Help = Help {
        path: "note projects",
        about: "List, rename or merge projects",
        examples: "note projects\nnote projects rename app shop\nnote projects merge app-2 shop",
    };
    type Output = Counts;

    fn run(self, context: &Context) -> Result<Counts> {
        let (store, known) = (context.store()?, context.known_projects(false)?);
        let existing = |name: &str| projects::named(name, &known)?.ok_or_else(|| projects::unknown(name, &known));
        let (from, to) = match self.change {
            Some(Change::Merge { from, into }) => (existing(&from)?, existing(&into)?),
            Some(Change::Rename { to, .. }) if known.contains(to.trim()) || to.trim().is_empty() => {
                return Err(Error::new(
                    format!("the name {to:?} is empty or in use"),
                    "Choose another, or use `note projects merge`.",
                ));
            }
            Some(Change::Rename { from, to }) => (existing(&from)?, valid::name(&to)?),
            None => {
                return store.read(|snapshot| {
                    let mut counts = BTreeMap::<&str, usize>::new();
                    for project in snapshot
                        .select(&Filter::default())
                        .0
                        .into_iter()
                        .filter_map(|doc| snapshot.catalog.filing(doc).0)
                    {
                        *counts.entry(project).or_default() += 1;
                    }
                    Ok(Counts::Projects(most_first(
                        counts.into_iter().map(|(name, count)| Count { name: name.into(), count }),
                    )))
                });
            }
        };
        let count = if from == to { 0 } else { store.rename_project(&from, &to)? };
        // The table names the repositories for the default file; another file's rename must not orphan its notes.
        if let Some(projects) = context.projects.as_ref().filter(|_| context.is_default_store) {
            projects.rename(&from, &to)?;
        }
        Ok(Counts::Moved(Count { name: to, count }))
    }
}
