//! Moving notes in and out. People only.

use super::{
    Context, Style, View,
    definition::{Command, Help, Output, Stdin},
    note_find::Filters,
};
use crate::{
    error::{Error, IoContext, Result},
    format::{Note, Stamp},
    limits,
    notes::{
        Merging, Page,
        import::{Claim, Importer, LeftOut},
    },
    text::counted,
};
use clap::{Args, ValueEnum};
use serde::Serialize;
use std::{
    collections::BTreeMap,
    io::Read,
    path::{Path, PathBuf},
};

#[derive(Args)]
pub struct Import {
    /// A notes file, a JSON export, the official memory server's JSONL, Markdown, a folder of Markdown, or - for stdin
    #[arg(value_name = "FILE")]
    source: PathBuf,
    #[arg(skip)]
    piped: Option<String>,
    /// Show what would be added, and change nothing
    #[arg(long)]
    dry_run: bool,
    /// The project for records that name none (default: current)
    #[arg(long)]
    project: Option<String>,
    /// Make records that name no project global
    #[arg(long)]
    global: bool,
    /// Import records that look like credentials too
    #[arg(long)]
    allow_secret: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Imported {
    added: usize,
    skipped: usize,
    /// Of those skipped.
    #[serde(skip_serializing_if = "is_zero")]
    stay_deleted: usize,
    /// The notes that went, because the file says that they were deleted.
    #[serde(skip_serializing_if = "is_zero")]
    deleted: usize,
    dry_run: bool,
    /// What a dry run would add.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<Note>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    left_out: Vec<LeftOutOf>,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

#[derive(Serialize)]
struct LeftOutOf {
    file: String,
    #[serde(flatten)]
    left_out: LeftOut,
}

fn read_file(path: &Path) -> Result<Vec<u8>> {
    let (file, mut bytes) = (std::fs::File::open(path).cannot("read", path)?, Vec::new());
    limits::IMPORT.check(file.metadata().map_or(0, |metadata| metadata.len() as usize))?;
    file.take(limits::IMPORT.most as u64 + 1).read_to_end(&mut bytes).cannot("read", path)?;
    limits::IMPORT.check(bytes.len()).map(|()| bytes)
}

fn has_extension(path: &Path, wanted: &[&str]) -> bool {
    path.extension().is_some_and(|extension| wanted.iter().any(|wanted| extension.eq_ignore_ascii_case(wanted)))
}

const MARKDOWN: [&str; 4] = ["md", "markdown", "mdc", "mdx"];

fn claim_of(path: &Path) -> Claim {
    if has_extension(path, &MARKDOWN) {
        Claim::Markdown
    } else if has_extension(path, &["json", "jsonl"]) {
        Claim::Json
    } else {
        Claim::Nothing
    }
}

/// Piped text has no file name to go by.
fn claim_of_piped(text: &str) -> Claim {
    let is_marked = |line: &str| ["# ", "## ", "- ", "* ", "```"].iter().any(|mark| line.starts_with(mark));
    if text.lines().any(is_marked) { Claim::Markdown } else { Claim::Nothing }
}

fn files_in(source: &Path) -> Result<Vec<PathBuf>> {
    if !source.is_dir() {
        return Ok(vec![source.to_owned()]);
    }
    let mut files = Vec::new();
    let mut walk = ignore::WalkBuilder::new(source);
    for entry in walk
        .standard_filters(false)
        .hidden(true)
        .filter_entry(|entry| entry.file_name() != "node_modules")
        .sort_by_file_name(Ord::cmp)
        .build()
    {
        let path = entry.map_err(std::io::Error::other).cannot("read", source)?.into_path();
        files.extend((path.is_file() && has_extension(&path, &MARKDOWN)).then_some(path));
    }
    if files.is_empty() {
        return Err(Error::new(
            format!("{} has no Markdown files", source.display()),
            "Hidden folders are skipped: name such a folder itself, or a file.",
        ));
    }
    Ok(files)
}

impl Command for Import {
    const HELP: Help = Help {
        path: "note import",
        about: "Add the notes in a file or folder, all or none",
        examples: "note import CLAUDE.md --dry-run\nnote import memory.jsonl --global",
    };
    type Output = Imported;

    fn take_stdin(&mut self, stdin: Stdin) -> Result<()> {
        self.piped = (self.source == Path::new("-")).then(|| stdin(&limits::IMPORT)).transpose()?;
        Ok(())
    }

    fn run(self, context: &Context) -> Result<Imported> {
        let project = context.destination(self.project.as_deref(), self.global)?;
        let importer = Importer {
            project,
            claims_global_notes: self.project.is_some(),
            allow_secret: self.allow_secret,
            now: Stamp::now(),
        };
        let (mut notes, mut left_out) = (Vec::new(), Vec::new());
        let files = if self.piped.is_some() { vec!["stdin".into()] } else { files_in(&self.source)? };
        let steps = files.len() as u64 + 1;
        for (done, path) in files.iter().enumerate() {
            (context.progress)("Reading", done as u64, steps);
            let contents = match &self.piped {
                Some(text) => importer.read(text.as_bytes(), claim_of_piped(text)),
                None => importer.read(&read_file(path)?, claim_of(path)),
            };
            let contents = contents.map_err(|error| error.at(path.display()))?;
            notes.extend(contents.notes);
            let in_file = |left_out| LeftOutOf { file: path.display().to_string(), left_out };
            left_out.extend(contents.left_out.into_iter().map(in_file));
        }
        (context.progress)("Saving", steps - 1, steps);
        let merged = context.memory()?.merge(&notes, if self.dry_run { Merging::DryRun } else { Merging::Commit })?;
        (context.progress)("Saving", steps, steps);
        Ok(Imported {
            added: merged.added.len(),
            skipped: notes.iter().filter(|note| note.deletion.is_none()).count() - merged.added.len(),
            stay_deleted: merged.stay_deleted,
            deleted: merged.deleted,
            dry_run: self.dry_run,
            left_out,
            notes: if self.dry_run { merged.added.into_iter().cloned().collect() } else { Vec::new() },
        })
    }
}

impl Output for Imported {
    fn render(&self, view: &mut dyn View) -> Result<()> {
        self.notes.iter().for_each(|note| view.note(note, &[]));
        let verb = if self.dry_run { "Would import" } else { "Imported" };
        view.line(&[(
            Style::Plain,
            &format!("{verb} {}; {} already there.", counted(self.added, "note"), self.skipped - self.stay_deleted),
        )]);
        if self.stay_deleted > 0 {
            let count = counted(self.stay_deleted, "note");
            view.notice(&format!(
                "Skipped {count} that had been deleted here. `note history` has the ids for `note restore`."
            ));
        }
        if self.deleted > 0 {
            let (verb, count) = (if self.dry_run { "Would delete" } else { "Deleted" }, counted(self.deleted, "note"));
            view.notice(&format!("{verb} {count} that the other copy has deleted. `note restore` undoes that."));
        }
        for LeftOutOf { file, left_out: LeftOut { what, line, count } } in &self.left_out {
            let more = if *count > 1 { format!(", and {} more like it", count - 1) } else { String::new() };
            view.notice(&format!("Left out of {file}: {what} (line {line}{more})."));
        }
        Ok(())
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Json,
    #[value(alias = "md")]
    Markdown,
}

#[derive(Args)]
pub struct Export {
    /// JSON imports again exactly; Markdown is for reading
    #[arg(long, value_enum, default_value = "json")]
    format: Format,
    #[command(flatten)]
    filters: Filters,
}

#[derive(Serialize)]
pub struct Exported {
    notes: Vec<Note>,
    /// Their marks, which have no text.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    deleted: Vec<Note>,
    #[serde(skip)]
    format: Format,
}

impl Command for Export {
    const HELP: Help = Help {
        path: "note export",
        about: "Print the notes of every project as JSON or Markdown",
        examples: "note export > backup.json\nnote export --format markdown --project shop",
    };
    type Output = Exported;

    fn run(mut self, context: &Context) -> Result<Exported> {
        // A backup must not depend on the folder that it is made in.
        self.filters.all |= self.filters.project.is_none();
        let filter = self.filters.resolve(context)?;
        let memory = context.memory()?;
        let is_whole = self.filters.are_none() && self.format == Format::Json;
        let deleted = if is_whole { memory.deletion_marks()? } else { Vec::new() };
        Ok(Exported { notes: memory.list(&filter, Page::ALL)?.notes, deleted, format: self.format })
    }
}

/// A record per line, so that an error on import can name it.
fn render_array(view: &mut dyn View, opening: &str, records: &[Note]) -> Result<()> {
    view.put(Style::Plain, opening);
    for (index, record) in records.iter().enumerate() {
        view.put(Style::Plain, if index == 0 { "\n" } else { ",\n" });
        view.json(record)?;
    }
    view.put(Style::Plain, "\n]");
    Ok(())
}

impl Output for Exported {
    fn render(&self, view: &mut dyn View) -> Result<()> {
        if self.format == Format::Json {
            render_array(view, "{\"notes\": [", &self.notes)?;
            if !self.deleted.is_empty() {
                render_array(view, ", \"deleted\": [", &self.deleted)?;
            }
            view.put(Style::Plain, "}\n");
            return Ok(());
        }
        let mut by_project = BTreeMap::<_, Vec<_>>::new();
        self.notes.iter().for_each(|note| by_project.entry(note.project.as_deref()).or_default().push(note));
        for (project, notes) in by_project {
            view.put(Style::Heading, &format!("# {}\n\n", project.unwrap_or("Global").replace('\n', " ")));
            for note in notes {
                let date = note.stamp.iter().map(|stamp| stamp.time.strftime("%F").to_string());
                let facts: Vec<_> = date
                    .chain(note.pinned.then(|| "pinned".into()))
                    .chain(note.tags.iter().map(|tag| format!("#{tag}")))
                    .collect();
                let facts = if facts.is_empty() { String::new() } else { format!("({}) ", facts.join(", ")) };
                view.line(&[(Style::Plain, &format!("- {facts}{}", note.content).replace('\n', "\n  "))]);
            }
            view.put(Style::Plain, "\n");
        }
        Ok(())
    }
}
