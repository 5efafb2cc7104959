//! Looking after the notes: history, tags and projects. People only.

use super::{
    Context, Style, View,
    definition::{Command, Help, Output},
    note_find::Filters,
};
use crate::{
    error::{Error, Result},
    format::Note,
    notes::{
        Count, Deletions, Undo, Version, projects, valid,
        when::{self, Bound},
    },
    text::counted,
};
use clap::{Args, Subcommand};
use serde::Serialize;
use std::num::NonZeroUsize;

#[derive(Args)]
pub struct History {
    /// Only this note's versions
    id: Option<String>,
}

#[derive(Serialize)]
pub struct Versions {
    #[serde(skip_serializing_if = "Option::is_none")]
    history: Option<Vec<Version>>,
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
        let versions = context.memory()?.history(self.id.as_deref())?;
        Ok(Versions { history: Some(versions.earlier), notes: versions.current })
    }
}

impl Output for Versions {
    fn render(&self, view: &mut dyn View) -> Result<()> {
        for Version { number, past } in self.history.iter().flatten() {
            let when = past.at.as_ref().map_or("-".into(), |at| view.time(at));
            let by = past.by.as_ref().map_or(String::new(), |name| format!(" by {name}"));
            view.put(Style::Removed, &format!("{} {when}{by}  ", past.event.name()));
            view.put(Style::Dim, &format!("v{number} "));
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
    /// The notes' ids, or unique beginnings of them
    #[arg(value_name = "ID", required_unless_present_any = ["by", "since"], conflicts_with_all = ["by", "since"])]
    ids: Vec<String>,
    /// Go back to the version with this number in `note history`, from 1 for the oldest
    #[arg(long, value_name = "N", requires = "ids")]
    to: Option<NonZeroUsize>,
    /// Bring back every note that this member of a team deleted
    #[arg(long, value_name = "NAME")]
    by: Option<String>,
    /// Bring back every note that was deleted since: a date, an RFC 3339 time, 2h, yesterday
    #[arg(long, value_name = "WHEN")]
    since: Option<String>,
}

impl Restore {
    fn undo(self) -> Result<Undo> {
        let since = self.since.map(|text| when::parse(&text, Bound::Since, &jiff::ZonedDateTime::now())).transpose()?;
        match (&self.ids[..], self.to) {
            ([], _) => Ok(Undo::Deletions(Deletions { by: self.by, since })),
            (_, None) => Ok(Undo::Latest(self.ids)),
            ([prefix], Some(number)) => Ok(Undo::To { prefix: prefix.clone(), number }),
            (_, Some(_)) => Err(Error::usage("to", "each note numbers its own versions", "Give one id.")),
        }
    }
}

impl Command for Restore {
    const HELP: Help = Help {
        path: "note restore",
        about: "Undo the latest update or deletion of notes, or go back to any version",
        examples: "note restore 7k2m 9xq4\nnote restore 7k2m --to 1\nnote restore --space shop --by ci --since 2h",
    };
    type Output = Versions;

    fn run(self, context: &Context) -> Result<Versions> {
        Ok(Versions { history: None, notes: context.memory()?.restore(&self.undo()?)? })
    }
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

#[derive(Args)]
pub struct Tags {
    #[command(flatten)]
    filters: Filters,
}

impl Command for Tags {
    const HELP: Help = Help { path: "note tags", about: "Count the notes with each tag", examples: "note tags --all" };
    type Output = Counts;

    fn run(self, context: &Context) -> Result<Counts> {
        context.memory()?.tag_counts(&self.filters.resolve(context)?).map(Counts::Tags)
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
        let (memory, known) = (context.memory()?, context.known_projects()?);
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
            None => return memory.project_counts().map(Counts::Projects),
        };
        let count = if from == to { 0 } else { memory.move_notes(&from, &to, &|_| true)? };
        // The table names the repositories for the default file; another file's rename must not orphan its notes.
        if let Some(projects) = context.projects.as_ref().filter(|_| context.is_default_store) {
            projects.rename(&from, &to)?;
        }
        Ok(Counts::Moved(Count { name: to, count }))
    }
}
