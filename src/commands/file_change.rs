//! Writing, editing and moving files.

use super::{
    Context, Style, View,
    definition::{Command, Effect, Group, Help, Output, Stdin, Tool, ToolHelp},
};
use crate::{
    error::{Error, Result},
    files::{
        self,
        edit::{Edit, Run},
        write::{Mode, Text},
    },
    limits,
    text::counted,
};
use clap::Args;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

#[derive(Args, Deserialize, JsonSchema)]
pub struct WriteFile {
    #[arg(help = "The file")]
    path: PathBuf,
    #[arg(skip)]
    content: String,
    /// Add to the end
    #[arg(long)]
    #[serde(default)]
    append: bool,
    /// Write exactly, in this encoding (default: keep the file's format)
    #[arg(long)]
    encoding: Option<String>,
}

#[derive(Serialize)]
pub struct Written {
    path: String,
    bytes: usize,
    appended: bool,
    /// The size of the file that was there before.
    #[serde(skip_serializing_if = "Option::is_none")]
    replaced: Option<u64>,
}

impl Command for WriteFile {
    const HELP: Help = Help {
        path: "files write",
        about: "Write stdin to a file, atomically",
        examples: "files write docs/plan.md < plan.md",
    };
    type Output = Written;

    fn take_stdin(&mut self, stdin: Stdin) -> Result<()> {
        stdin(&limits::WRITE).map(|content| self.content = content)
    }

    fn run(self, context: &Context) -> Result<Written> {
        let path = context.writable(&self.path)?;
        let encoding = self.encoding.as_deref().map(|label| files::encoding(Some(label))).transpose()?;
        let mode = if self.append { Mode::Append } else { Mode::Replace };
        let written = files::write::write(&path, &Text { content: &self.content, encoding }, mode, &context.seen)?;
        Ok(Written { path: path.shown, bytes: written.bytes, appended: self.append, replaced: written.replaced })
    }
}

impl Tool for WriteFile {
    const TOOL: ToolHelp = ToolHelp {
        name: "write_file",
        description: "Create a file and its folders, or replace all of it. To change a part, use edit_file.",
        groups: &[Group::Files],
        effect: Effect::Changes,
    };
}

impl Output for Written {
    fn render(&self, view: &mut dyn View) -> Result<()> {
        let done = format!("{} {} to ", if self.appended { "Appended" } else { "Wrote" }, counted(self.bytes, "byte"));
        let replaced = |size| format!(", which replaced a file of {}", counted(size as usize, "byte"));
        let replaced = self.replaced.map(replaced).unwrap_or_default();
        view.line(&[(Style::Plain, &done), (Style::Path, &self.path), (Style::Plain, &replaced)]);
        Ok(())
    }
}

#[derive(Args, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct EditFile {
    #[arg(help = "The file")]
    path: PathBuf,
    #[arg(skip)]
    edits: Vec<Edit>,
    /// The exact text to replace; repeat with --new for several edits
    #[arg(long, required = true, allow_hyphen_values = true, value_name = "TEXT")]
    #[serde(skip)]
    old: Vec<String>,
    /// What to put in its place
    #[arg(long, required = true, allow_hyphen_values = true, value_name = "TEXT")]
    #[serde(skip)]
    new: Vec<String>,
    /// Replace every occurrence
    #[arg(long)]
    #[serde(skip)]
    replace_all: bool,
    /// Only show the diff
    #[arg(long)]
    #[serde(default)]
    dry_run: bool,
    /// If not UTF-8, e.g. gbk
    #[arg(long)]
    encoding: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Edited {
    path: String,
    diff: String,
    dry_run: bool,
}

impl Command for EditFile {
    const HELP: Help = Help {
        path: "files edit",
        about: "Replace exact text in a file, and show the diff",
        examples: "files edit config.toml --old 'port = 80' --new 'port = 8080' --dry-run",
    };
    type Output = Edited;

    fn run(mut self, context: &Context) -> Result<Edited> {
        if self.old.len() != self.new.len() || self.old.is_empty() && self.edits.is_empty() {
            return Err(Error::usage("edits", "each edit needs an old and a new text", "Give at least one such pair."));
        }
        let pairs = self.old.into_iter().zip(self.new);
        self.edits.extend(pairs.map(|(old_text, new_text)| Edit { old_text, new_text, replace_all: self.replace_all }));
        let path = context.writable(&self.path)?;
        let (encoding, run) =
            (files::encoding(self.encoding.as_deref())?, if self.dry_run { Run::Dry } else { Run::Real });
        let diff = files::edit::edit(&path, &self.edits, encoding, run, &context.seen)?;
        Ok(Edited { path: path.shown, diff, dry_run: self.dry_run })
    }
}

impl Tool for EditFile {
    const TOOL: ToolHelp = ToolHelp {
        name: "edit_file",
        description: "Replace exact text in a file and get a diff. Each oldText must occur once, unless replaceAll. Edits apply in \
            order, all or none. Line ends and encoding are kept.",
        groups: &[Group::Files],
        effect: Effect::Changes,
    };
}

impl Output for Edited {
    fn render(&self, view: &mut dyn View) -> Result<()> {
        view.diff(&self.diff);
        if self.diff.is_empty() {
            view.notice(
                "The edits change nothing. Line ends stay as they are; `write_file` with `encoding` can change them.",
            );
        } else if self.dry_run {
            view.notice("Dry run: the file is unchanged.");
        }
        Ok(())
    }
}

#[derive(Args, Deserialize, JsonSchema)]
pub struct MoveFile {
    #[arg(value_name = "FROM", help = "The file or folder")]
    source: PathBuf,
    /// The full new path
    #[arg(value_name = "TO")]
    destination: PathBuf,
}

#[derive(Serialize)]
pub struct Moved {
    source: String,
    destination: String,
}

impl Command for MoveFile {
    const HELP: Help = Help {
        path: "files mv",
        about: "Move a file or folder, never overwriting",
        examples: "files mv notes.md docs/notes.md",
    };
    type Output = Moved;

    fn run(self, context: &Context) -> Result<Moved> {
        let source = context.sandbox.check_entry(&self.source, true)?.until(&context.cancel);
        let destination = context.sandbox.check_entry(&self.destination, source.is_folder())?;
        files::moving::move_entry(&source, &destination, &context.seen)?;
        Ok(Moved { source: source.shown, destination: destination.shown })
    }
}

impl Tool for MoveFile {
    const TOOL: ToolHelp = ToolHelp {
        name: "move_file",
        description: "Move or rename a file or folder. Never overwrites.",
        groups: &[Group::Files],
        effect: Effect::Changes,
    };
}

impl Output for Moved {
    fn render(&self, view: &mut dyn View) -> Result<()> {
        view.line(&[
            (Style::Plain, "Moved "),
            (Style::Path, &self.source),
            (Style::Plain, " to "),
            (Style::Path, &self.destination),
        ]);
        Ok(())
    }
}
