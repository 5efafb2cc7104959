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
    disk::Lock,
    error::{Error, Result},
    git::Repository,
    notes::Store,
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

fn check_notes(store: &Store) -> Result<String> {
    let (count, conflicts) =
        store.read(|snapshot| Ok((snapshot.catalog.note_count(), snapshot.catalog.conflicts())))?;
    if let Some(id) = conflicts.first() {
        return Err(Error::new(
            format!("note {id} has conflicting versions"),
            format!("Run: mcp-memory note edit {id}"),
        ));
    }
    if store.read(|snapshot| Ok(snapshot.catalog.encoding().has_legacy_text()))? {
        return Err(Error::new(
            format!("{} mixes UTF-8 with another encoding, such as GBK", store.path.display()),
            "`mcp-memory note list --all` shows those notes garbled. Give each its text again with `note update`.",
        ));
    }
    if store.path.exists() {
        store.check_writable()?;
    }
    Ok(format!("{} in {}", counted(count, "note"), store.path.display()))
}

fn check_index(store: &Store) -> Result<String> {
    let cache = store.cache();
    if store.path.exists() {
        Lock::wait(&cache.lock_path()).map_err(|error| Error {
            hint: format!("Search works, but slowly. Make {} writable, or delete it.", cache.folder.display()),
            ..error
        })?;
    }
    Ok(format!("checked against the file; kept in {}", cache.folder.display()))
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
        report.add("notes", context.store().and_then(|store| check_notes(store)));
        context.store().iter().for_each(|store| report.add("index", check_index(store)));
        report.add(
            "project",
            context.current_project(false).map(|name| name.unwrap_or_else(|| "none here, so notes are global".into())),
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
