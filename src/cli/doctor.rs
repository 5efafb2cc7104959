//! `doctor`: checks the notes, the model and every client config, and says how to fix what is wrong.

use super::{
    Local, Session,
    entry_check::{self, Placement},
    model,
    settings::Environment,
};
use crate::{
    clients::{CLIENTS, Client, Config, codex::Trust},
    commands::{Help, Output, Style, View},
    error::{Error, Result},
    format::Id,
    git::Repository,
    notes::{Health, Memory},
    text::counted,
};
use clap::Args;
use serde::Serialize;
use std::{path::Path, process::ExitCode};

#[derive(Args)]
pub struct Doctor {}

#[derive(Serialize)]
struct Check {
    name: String,
    ok: bool,
    detail: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    fix: Option<String>,
}

#[derive(Serialize, Default)]
struct Report {
    checks: Vec<Check>,
    problems: usize,
}

impl Report {
    fn add(&mut self, name: &str, outcome: Result<String>) {
        self.problems += usize::from(outcome.is_err());
        let (detail, fix) = outcome.map_or_else(|error| (error.cause, Some(error.hint)), |detail| (detail, None));
        self.checks.push(Check { name: name.to_owned(), ok: fix.is_none(), detail, fix });
    }
}

impl Output for Report {
    fn render(&self, view: &mut dyn View) -> Result<()> {
        for Check { name, ok, detail, fix } in &self.checks {
            view.line(&[
                if *ok { (Style::Added, "ok       ") } else { (Style::Removed, "problem  ") },
                (Style::Heading, name),
                (Style::Plain, ": "),
                (Style::Plain, detail),
            ]);
            fix.iter().for_each(|fix| view.line(&[(Style::Path, "         fix: "), (Style::Plain, fix)]));
        }
        Ok(())
    }

    fn is_miss(&self) -> bool {
        self.problems > 0
    }
}

fn flaws(health: &Health, file: &Path) -> Vec<Error> {
    let file = file.display();
    let conflict =
        |id: &Id| Error::new(format!("note {id} has conflicting versions"), format!("Run: mcp-memory note edit {id}"));
    let mut flaws: Vec<_> = health.conflicts.iter().take(5).map(conflict).collect();
    if health.has_legacy_text {
        flaws.push(Error::new(
            format!("{file} mixes UTF-8 with another encoding, such as GBK"),
            "`mcp-memory note list --all` shows those notes garbled. Give each its text again with `note update`.",
        ));
    }
    flaws.extend(health.torn_lines.iter().take(5).map(|line| {
        let cause = format!("line {line} of {file} is torn: a crash cut a save short, so it is no note");
        Error::new(cause, "Complete the line or remove it with: mcp-memory note edit")
    }));
    flaws.extend(health.conflict_copies.iter().map(|copy| {
        let command = format!("mcp-memory note import {}", quoted(copy));
        let cause = format!("{} looks like a sync tool's conflict copy, whose notes are not read", copy.display());
        Error::new(cause, format!("Merge it, and then delete it: {command}"))
    }));
    flaws
}

/// For a shell of this system.
fn quoted(path: &Path) -> String {
    let text = path.to_string_lossy();
    if cfg!(windows) {
        format!("\"{text}\"")
    } else {
        shlex::try_quote(&text).map_or_else(|_| text.to_string(), Into::into)
    }
}

fn check_notes(memory: &Memory, report: &mut Report) {
    let file = memory.path();
    match memory.health().map(|health| (flaws(&health, file), health.count)) {
        Err(error) => report.add("notes", Err(error)),
        Ok((flaws, count)) if flaws.is_empty() => {
            let writable = if file.exists() { memory.check_writable() } else { Ok(()) };
            report.add("notes", writable.map(|()| format!("{} in {}", counted(count, "note"), file.display())));
        }
        Ok((flaws, _)) => flaws.into_iter().for_each(|flaw| report.add("notes", Err(flaw))),
    }
    report.add("index", check_index(memory));
}

fn check_index(memory: &Memory) -> Result<String> {
    let folder = memory.index_folder().display();
    if memory.path().exists() {
        let hint = format!("Search works, but slowly. Make {folder} writable, or delete it.");
        memory.check_index_writable().map_err(|error| Error { hint, ..error })?;
    }
    Ok(format!("checked against the file; kept in {folder}"))
}

/// One client's files, for the user or in one project.
struct ClientCheck<'a> {
    client: &'a Client,
    project: Option<&'a Path>,
    environment: &'a Environment,
}

impl ClientCheck<'_> {
    fn placement(&self, config: &Path) -> Placement {
        let Some(project) = self.project else { return Placement::User };
        let repository = Repository::of_project(project, &self.environment.places.home);
        match repository.is_some_and(|repository| repository.tracks(config, &self.environment.git)) {
            true => Placement::Committed,
            false => Placement::Project,
        }
    }

    fn with_fix(&self, error: Error, config: &Path, option: &str) -> Error {
        let (id, local) = (self.client.id, if self.project.is_some() { " --local" } else { "" });
        let command = format!("mcp-memory install {id} {option}{local}");
        Error { hint: format!("Correct it in {}, or run with your options: {command}", config.display()), ..error }
    }

    /// Nothing unless the client is Codex.
    fn trust(&self) -> Option<Trust> {
        (self.client.id == "codex").then(|| Trust::read(&self.environment.places))
    }

    fn check_entries(&self, path: &Path, report: &mut Report) {
        let Self { client, project, environment } = *self;
        let entries = match Config::open(path, client.syntax).and_then(|config| config.our_entries(client)) {
            Ok(entries) => entries,
            Err(error) => return report.add(client.title, Err(error)),
        };
        if entries.is_empty() {
            report.add(client.title, Ok(format!("{} parses, and has no entry of ours", path.display())));
        }
        for (name, entry) in entries {
            let option = format!("--name {}", shlex::try_quote(&name).unwrap_or_default());
            let outcome = entry_check::check_entry(client, &entry, self.placement(path), environment);
            let trusted = project.zip(self.trust()).map_or(Ok(()), |(folder, trust)| trust.check_folder(folder));
            let outcome = outcome.map_err(|error| self.with_fix(error, path, &option));
            report.add(&format!("{} ({name})", client.title), outcome.and_then(|detail| trusted.map(|()| detail)));
        }
    }

    fn check_hooks(&self, config: &Config, report: &mut Report) {
        for hook in config.our_hooks() {
            let runs = entry_check::check_hook(&hook, self.placement(&config.path));
            let runs = runs.map_err(|error| self.with_fix(error, &config.path, "--hook"));
            let state =
                runs.and_then(|()| self.trust().map_or(Ok("is set"), |trust| trust.check_hook(&config.path, &hook)));
            let detail = state.map(|state| format!("the hook in {} {state}", config.path.display()));
            report.add(&format!("{} hook", self.client.title), detail);
        }
    }

    fn run(&self, report: &mut Report) {
        let files = self.client.config_files(&self.environment.places, self.project);
        files.iter().filter(|path| path.exists()).for_each(|path| self.check_entries(path, report));
        let Some((path, syntax)) = self.client.hook_file(&self.environment.places, self.project) else { return };
        match Config::open(&path, syntax) {
            Ok(config) => self.check_hooks(&config, report),
            Err(error) if !files.contains(&path) => report.add(self.client.title, Err(error)),
            Err(_) => {}
        }
    }
}

impl Local for Doctor {
    const HELP: Help =
        Help { path: "doctor", about: "Check the notes, the model and every client's config", examples: "doctor" };

    fn run(self, session: &mut Session) -> anyhow::Result<ExitCode> {
        let (mut report, environment) = (Report::default(), &session.environment);
        let context = environment.person_context(session.terminal.progress());
        match context.memory() {
            Ok(memory) => check_notes(&memory, &mut report),
            Err(error) => report.add("notes", Err(error)),
        }
        report.add(
            "project",
            context.current_project().map(|name| name.unwrap_or_else(|| "none here, so notes are global".into())),
        );
        let model = model::Report::of(session);
        let working = model.name.unwrap_or_else(|| "none installed; search goes by words".into());
        report.add(
            "model",
            model.problem.map_or(Ok(working), |problem| Err(Error::new(problem, "Run: mcp-memory model install"))),
        );
        let project = Some(environment.project_folder()).filter(|folder| *folder != environment.places.home);
        let before = report.checks.len();
        for client in &CLIENTS {
            for project in [None].into_iter().chain(project.as_deref().map(Some)) {
                ClientCheck { client, project, environment }.run(&mut report);
            }
        }
        if report.checks.len() == before {
            report.add("clients", Ok("no config found; `mcp-memory install CLIENT` writes one".into()));
        }
        session.terminal.answer(&report)
    }
}
