//! Listing folders.

use super::{
    Audience, Context, Style, View,
    definition::{Command, Effect, Group, Help, Output, SchemaFn, Tool, ToolHelp, schema_of},
};
use crate::{
    error::Result,
    files::{
        Checked,
        glob::Glob,
        list::{self, Entry},
        walk,
    },
    limits,
};
use clap::Args;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::{num::NonZeroUsize, path::PathBuf};

const MODEL_DEPTH: usize = 8;
const MODEL_FILES: usize = 500;

/// The length of `text` as a JSON string.
fn json_length(text: &str) -> usize {
    2 + text.len()
        + text.bytes().map(|byte| if byte < 32 { 5 } else { usize::from(byte == b'"' || byte == b'\\') }).sum::<usize>()
}

pub(super) fn mention_skipped(view: &mut dyn View, skipped: usize) {
    if skipped > 0 {
        view.notice(&format!("Skipped {skipped}: unreadable, special files, broken links or lines over 16 MiB."));
    }
}

#[derive(Args, Deserialize, JsonSchema)]
pub struct ListDirectory {
    #[arg(help = "The folder [default: .]")]
    path: Option<PathBuf>,
    /// Skip this many entries
    #[arg(long)]
    offset: Option<usize>,
}

#[derive(Serialize)]
pub struct Directory {
    entries: Vec<Entry>,
    #[serde(skip)]
    notice: Option<String>,
}

impl Command for ListDirectory {
    const HELP: Help =
        Help { path: "files dir", about: "Show every entry of one folder, with sizes", examples: "files dir src" };
    type Output = Directory;

    fn run(self, context: &Context) -> Result<Directory> {
        let mut entries = list::entries(&context.readable(self.path.as_deref())?)?;
        let (total, offset) = (entries.len(), self.offset.unwrap_or(0).min(entries.len()));
        entries.drain(..offset);
        let size = |entry: &Entry| {
            r#"{"name":,"isDirectory":false,"size":0},"#.len()
                + json_length(&entry.name)
                + entry.size.max(1).ilog10() as usize
        };
        entries.truncate(context.room().fitting(entries.iter().map(size)));
        let next = offset + entries.len();
        Ok(Directory {
            entries,
            notice: (next < total)
                .then(|| format!("Cut after {next} of {total} entries. Continue with `offset` {next}.")),
        })
    }
}

impl Tool for ListDirectory {
    const TOOL: ToolHelp = ToolHelp {
        name: "list_directory",
        description: "List every entry of one folder (default: the workspace) with its size, hidden ones too.",
        groups: &[Group::Files],
        effect: Effect::Reads,
    };
}

impl Output for Directory {
    fn render(&self, view: &mut dyn View) -> Result<()> {
        view.keep_data_apart();
        self.notice.iter().for_each(|notice| view.notice(notice));
        if view.audience() == Audience::Model {
            return view.json(&self.entries);
        }
        for Entry { name, is_directory, size } in &self.entries {
            match is_directory {
                true => view.line(&[(Style::Dim, &format!("{:>12}  ", "-")), (Style::Path, name), (Style::Plain, "/")]),
                false => view.line(&[(Style::Dim, &format!("{size:>12}  ")), (Style::Plain, name)]),
            }
        }
        Ok(())
    }
}

#[derive(Args, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct Selection {
    /// E.g. *.ts or src/**/*.rs
    #[arg(long, short)]
    glob: Option<String>,
    #[arg(long, help = "Include names that begin with a dot")]
    #[serde(default)]
    include_hidden: bool,
    #[arg(long, help = "Include node_modules, dist and what git ignores")]
    #[serde(default)]
    include_ignored: bool,
}

impl Selection {
    pub fn options(&self, folder: &Checked) -> Result<walk::Options> {
        let (include_hidden, include_ignored) = (self.include_hidden, self.include_ignored);
        Ok(walk::Options {
            glob: self
                .glob
                .as_deref()
                .filter(|glob| !glob.is_empty())
                .map(|glob| Glob::parse(glob, folder))
                .transpose()?,
            include_hidden,
            include_ignored,
            ..walk::Options::default()
        })
    }
}

#[derive(Args, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ListProjectFiles {
    #[arg(value_name = "DIR", help = "The folder [default: .]")]
    directory_path: Option<PathBuf>,
    /// 1 is the folder itself
    #[arg(long)]
    max_depth: Option<NonZeroUsize>,
    #[arg(long, help = "The most files; the top of the tree stays")]
    max_files: Option<NonZeroUsize>,
    #[command(flatten)]
    #[serde(flatten)]
    selection: Selection,
    /// Draw a tree
    #[arg(long)]
    #[serde(skip)]
    tree: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct Listing {
    root: String,
    files: Vec<String>,
    count: usize,
    truncated: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    skipped: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<String>,
    #[serde(skip)]
    as_tree: bool,
}

impl Command for ListProjectFiles {
    const HELP: Help = Help {
        path: "files ls",
        about: "List the files below a folder, as git sees them",
        examples: "files ls --tree --max-depth 2\nfiles ls src --glob '*.rs'",
    };
    type Output = Listing;

    fn run(self, context: &Context) -> Result<Listing> {
        let max_depth = context.bounded(self.max_depth.map(usize::from), MODEL_DEPTH);
        let max_files = context.bounded(self.max_files.map(usize::from), MODEL_FILES);
        limits::DEPTH.check(max_depth.unwrap_or(0))?;
        limits::FILES.check(max_files.unwrap_or(0))?;
        let folder = context.readable(self.directory_path.as_deref())?;
        // No more than this could fit, so the walk need not go on.
        let max_files = max_files.map(|most| most.min(context.most_items(4)));
        let walked = walk::walk(
            &folder,
            &walk::Options { max_depth, max_files, include_links: true, ..self.selection.options(&folder)? },
        )?;
        let (root, mut files) = (folder.real.to_string_lossy().into_owned(), walked.files);
        let fit = context.room().less(json_length(&root)).fitting(files.iter().map(|file| json_length(file) + 1));
        let hint = match (fit < files.len(), walked.cut_by_count, walked.cut_by_depth) {
            (true, ..) => Some("Cut to fit. List a subfolder, or use `glob`."),
            (_, true, _) => Some("There are more files. Raise `maxFiles`, list a subfolder, or use `glob`."),
            (.., true) => Some("There are deeper files. Raise `maxDepth`, or list a subfolder."),
            _ => None,
        };
        files.truncate(fit);
        files.sort();
        let skipped = Some(walked.skipped).filter(|&count| count > 0);
        Ok(Listing {
            root,
            count: files.len(),
            files,
            truncated: hint.is_some(),
            skipped,
            hint: hint.map(str::to_owned),
            as_tree: self.tree,
        })
    }
}

impl Tool for ListProjectFiles {
    const TOOL: ToolHelp = ToolHelp {
        name: "list_project_files",
        description: "List the files below a folder, to learn a layout or find files by name. Skips hidden and git-ignored files, \
            node_modules and dist. Defaults: the workspace, maxDepth 8, maxFiles 500.",
        groups: &[Group::Files, Group::Project],
        effect: Effect::Reads,
    };
    const OUTPUT_SCHEMA: Option<SchemaFn> = Some(schema_of::<Listing>());
}

fn draw_tree(view: &mut dyn View, paths: &[&str], indent: &str) {
    let first_part = |path: &str| path.find('/').map_or(path.len(), |at| at + 1);
    let mut groups = paths.chunk_by(|a, b| a[..first_part(a)] == b[..first_part(b)]).peekable();
    while let Some(group) = groups.next() {
        let name = &group[0][..first_part(group[0])];
        let (branch, trunk) = if groups.peek().is_some() { ("├── ", "│   ") } else { ("└── ", "    ") };
        view.line(&[
            (Style::Dim, indent),
            (Style::Dim, branch),
            (if name.ends_with('/') { Style::Path } else { Style::Plain }, name),
        ]);
        if name.ends_with('/') {
            draw_tree(
                view,
                &group.iter().map(|path| &path[name.len()..]).collect::<Vec<_>>(),
                &format!("{indent}{trunk}"),
            );
        }
    }
}

impl Output for Listing {
    fn render(&self, view: &mut dyn View) -> Result<()> {
        if self.as_tree {
            view.line(&[(Style::Path, &self.root)]);
            draw_tree(view, &self.files.iter().map(String::as_str).collect::<Vec<_>>(), "");
        } else {
            self.files.iter().for_each(|file| view.line(&[(Style::Plain, file)]));
        }
        self.hint.iter().for_each(|hint| view.notice(hint));
        mention_skipped(view, self.skipped.unwrap_or(0));
        Ok(())
    }
}
