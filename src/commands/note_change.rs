//! Saving, updating and deleting notes.

use super::{
    Context, CurrentProject, Style, View,
    definition::{Command, Effect, Group, Help, Output, Stdin, Tool, ToolHelp},
};
use crate::{
    error::{Error, Result},
    format::{Id, Note},
    limits,
    notes::{self, Purged, Remnant, Update, brief::shown, valid},
    text,
};
use clap::Args;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

fn dash_means_stdin(content: &mut String, stdin: Stdin) -> Result<()> {
    if content == "-" {
        *content = stdin(&limits::NOTE)?;
    }
    Ok(())
}

#[derive(Args, Deserialize, JsonSchema)]
pub struct SaveNote {
    /// One self-contained fact
    #[arg(value_name = "TEXT", help = "The text to remember, or - to read it from stdin")]
    content: String,
    #[arg(long = "tag", alias = "tags", value_name = "TAG", help = "A tag; repeat for several")]
    #[serde(default)]
    tags: Vec<String>,
    /// Put first in the briefing
    #[arg(long = "pin", alias = "pinned")]
    #[serde(default)]
    pinned: bool,
    /// Holds in every project
    #[arg(long)]
    #[serde(default)]
    global: bool,
    /// Name or workspace path (default: current)
    #[arg(long)]
    project: Option<String>,
    /// Save it even if it looks like a credential
    #[arg(long)]
    #[serde(skip)]
    allow_secret: bool,
}

#[derive(Serialize)]
pub struct Saved {
    #[serde(flatten)]
    saved: notes::Saved,
    #[serde(skip)]
    found_no_project: bool,
}

impl Command for SaveNote {
    const HELP: Help = Help {
        path: "note add",
        about: "Save a note",
        examples: "note add \"决定用 pnpm 代替 npm\"\nnote add --global --pin --tag style \"Answer in Chinese\"\nnote add - < decision.txt",
    };
    type Output = Saved;

    fn take_stdin(&mut self, stdin: Stdin) -> Result<()> {
        dash_means_stdin(&mut self.content, stdin)
    }

    fn run(self, context: &Context) -> Result<Saved> {
        let note = Note {
            content: valid::content(&self.content, self.allow_secret)?,
            tags: valid::tags(&self.tags)?,
            pinned: self.pinned,
            project: context.destination(self.project.as_deref(), self.global)?,
            ..Note::default()
        };
        context.check_quota(note.line().len())?;
        let expected_one = context.is_default_store || !matches!(context.project, CurrentProject::None);
        let found_no_project = note.project.is_none() && !self.global && expected_one;
        Ok(Saved { saved: context.memory()?.save(note)?, found_no_project })
    }
}

impl Tool for SaveNote {
    const TOOL: ToolHelp = ToolHelp {
        name: "save-note",
        description: "Remember a decision, convention, preference or hard-won fix for later conversations. Goes to the current \
            project unless global. Names similar notes: update one of those if this replaces it. Never save secrets.",
        groups: &[Group::Notes],
        effect: Effect::Adds,
    };
}

impl Output for Saved {
    fn render(&self, view: &mut dyn View) -> Result<()> {
        let notes::Saved { note, duplicate, similar } = &self.saved;
        view.note(note, &[]);
        if *duplicate {
            view.notice("Already saved, so this duplicate was not added. Change its tags or pin with `update-note`.");
        } else if self.found_no_project {
            view.notice("Saved as a global note, since there is no current project.");
        }
        if !similar.is_empty() {
            let lines: String = similar.iter().map(|note| format!("\n{}", text::clip(&shown(note), 400))).collect();
            view.notice(&format!(
                "Similar notes exist. If this replaces one, use `update-note` or `delete-note`:{lines}"
            ));
        }
        Ok(())
    }

    fn note_id(&self) -> Option<Id> {
        Some(self.saved.note.id())
    }
}

#[derive(Args, Deserialize, JsonSchema)]
pub struct UpdateNote {
    #[arg(help = "The note's id, or a unique beginning of it")]
    id: String,
    #[arg(value_name = "TEXT", help = "The new text, or - to read it from stdin")]
    content: Option<String>,
    /// Replaces all tags
    #[arg(
        long = "tag",
        alias = "tags",
        value_name = "TAG",
        help = "Replace the tags; repeat for several, or give '' for none"
    )]
    tags: Option<Vec<String>>,
    #[arg(long = "pin", num_args = 0, default_missing_value = "true", help = "Put first in the briefing")]
    pinned: Option<bool>,
    /// Take the pin away
    #[arg(long, conflicts_with = "pinned")]
    #[serde(skip)]
    unpin: bool,
    /// Move to this project
    #[arg(long)]
    project: Option<String>,
    /// Make it global
    #[arg(long)]
    #[serde(default)]
    global: bool,
    /// Save it even if it looks like a credential
    #[arg(long)]
    #[serde(skip)]
    allow_secret: bool,
}

#[derive(Serialize)]
pub struct Updated {
    pub note: Note,
    /// What differs from before, in words.
    #[serde(skip)]
    pub changes: Option<Vec<String>>,
}

fn changes(before: &Note, after: &Note) -> Vec<String> {
    let tags = |note: &Note| if note.tags.is_empty() { "none".into() } else { note.tags.join(", ") };
    let project = |note: &Note| note.project.clone().unwrap_or_else(|| "global".into());
    let changes = [
        (before.bytes() != after.bytes()).then(|| "the text".into()),
        (before.tags != after.tags).then(|| format!("the tags (were {})", tags(before))),
        (before.pinned != after.pinned).then(|| format!("the pin (now {})", if after.pinned { "on" } else { "off" })),
        (before.project != after.project).then(|| format!("the project (was {})", project(before))),
    ];
    changes.into_iter().flatten().collect()
}

impl Command for UpdateNote {
    const HELP: Help = Help {
        path: "note update",
        about: "Change a note's text, tags, pin or project",
        examples: "note update 7k2m \"We use pnpm 10\"\nnote update 7k2m --pin --tag build",
    };
    type Output = Updated;

    fn take_stdin(&mut self, stdin: Stdin) -> Result<()> {
        self.content.as_mut().map_or(Ok(()), |content| dash_means_stdin(content, stdin))
    }

    fn run(self, context: &Context) -> Result<Updated> {
        let project = self.project.filter(|name| !name.is_empty());
        let update = Update {
            content: self.content.map(|content| valid::content(&content, self.allow_secret)).transpose()?,
            tags: self.tags.as_deref().map(valid::tags).transpose()?,
            pinned: if self.unpin { Some(false) } else { self.pinned },
            project: (self.global || project.is_some())
                .then(|| context.destination(project.as_deref(), self.global))
                .transpose()?,
            expecting: None,
        };
        if let Update { content: None, tags: None, pinned: None, project: None, .. } = update {
            return Err(Error::usage(
                "content",
                "there is nothing to change",
                "Give the new text, `tags`, `pinned`, `project` or `global`.",
            ));
        }
        let (memory, id) = (context.memory()?, context.note_to_change(&self.id)?);
        update.content.iter().try_for_each(|content| context.refuse_id_as_text(content))?;
        context.check_quota(update.content.as_ref().map_or(0, String::len))?;
        let before = memory.versions(id)?;
        let note = memory.update(id, &update)?;
        Ok(Updated { changes: before.iter().map(|old| changes(old, &note)).max_by_key(Vec::len), note })
    }
}

impl Tool for UpdateNote {
    const TOOL: ToolHelp = ToolHelp {
        name: "update-note",
        description: "Correct an outdated note instead of saving a contradicting one. Fields left out stay, and so does the id.",
        groups: &[Group::Notes],
        effect: Effect::Changes,
    };
}

impl Output for Updated {
    fn render(&self, view: &mut dyn View) -> Result<()> {
        view.note(&self.note, &[]);
        match self.changes.as_deref() {
            Some([]) => view.notice("Nothing changed: the note was so already."),
            Some(changes) => view.notice(&format!("Changed {}.", changes.join(" and "))),
            None => {}
        }
        Ok(())
    }

    fn note_id(&self) -> Option<Id> {
        Some(self.note.id())
    }
}

#[derive(Args, Deserialize, JsonSchema)]
pub struct DeleteNote {
    #[arg(skip)]
    id: String,
    /// The notes' ids, or unique beginnings of them
    #[arg(value_name = "ID", required = true)]
    #[serde(skip)]
    ids: Vec<String>,
    /// Erase every version from the file, the history and the index; this cannot be undone
    #[arg(long)]
    #[serde(skip)]
    purge: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Removed {
    Deleted(Vec<Note>),
    #[serde(untagged)]
    Purged(Purged),
}

impl Command for DeleteNote {
    const HELP: Help =
        Help { path: "note rm", about: "Delete notes", examples: "note rm 7k2m 9xq4\nnote rm --purge 7k2m" };
    type Output = Removed;

    fn run(self, context: &Context) -> Result<Removed> {
        let ids = if self.ids.is_empty() { vec![context.note_to_change(&self.id)?.to_string()] } else { self.ids };
        if self.purge {
            context.memory()?.purge(&ids).map(Removed::Purged)
        } else {
            context.memory()?.delete(&ids).map(Removed::Deleted)
        }
    }
}

impl Tool for DeleteNote {
    const TOOL: ToolHelp = ToolHelp {
        name: "delete-note",
        description: "Delete a wrong or obsolete note by its id. The user can restore it.",
        groups: &[Group::Notes],
        effect: Effect::Changes,
    };
}

fn where_it_remains(remnant: &Remnant) -> String {
    match remnant {
        Remnant::Note { id } => format!("The same text remains in note {id}. Purge that too."),
        Remnant::File { path } => format!("The text remains in {}. Purge it there too.", path.display()),
        Remnant::HardLink { path } => {
            format!("The text remains under another name of {}, a hard link. Delete that file.", path.display())
        }
        Remnant::Git { path } => {
            format!("If it was committed, the text remains in git's history of {}.", path.display())
        }
    }
}

impl Output for Removed {
    fn render(&self, view: &mut dyn View) -> Result<()> {
        match self {
            Self::Deleted(notes) => {
                for note in notes {
                    view.put(Style::Removed, "Deleted ");
                    view.note(note, &[]);
                }
            }
            Self::Purged(Purged { ids, remains }) => {
                ids.iter().for_each(|id| view.line(&[(Style::Removed, "Purged "), (Style::Id, &id.to_string())]));
                remains.iter().for_each(|remnant| view.notice(&where_it_remains(remnant)));
            }
        }
        Ok(())
    }

    fn note_id(&self) -> Option<Id> {
        if let Self::Deleted(notes) = self { notes.first().map(Note::id) } else { None }
    }
}
