//! `doctor`: checks the notes, the model and every client config, and says how to fix what is wrong.

use super::{
    Local, Session,
    install::{program, project_folder},
    model,
    settings::{Environment, VARIABLES, variable},
    tree,
};
use crate::{
    clients::{CLIENTS, Client, Config, Entry, setup::WORKSPACE_VARIABLE},
    commands::{Help, Output, Style, View},
    disk::{self, Lock, paths},
    error::{Error, IoContext, Result},
    notes::Store,
    text::counted,
};
use clap::Args;
use serde::Serialize;
use serde_json::{Value, json};
use std::{
    io::Write,
    path::Path,
    process::{Command, ExitCode, Stdio},
    time::{Duration, Instant},
};

const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(10);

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

/// Starts our own binary, whatever the entry names: a cloned repository can bring a config.
fn handshake(entry: &Entry, arguments: &[String], environment: &Environment) -> Result<usize> {
    let own = program()?;
    let mut command = Command::new(&own);
    command
        .args(arguments)
        .env_clear()
        .env(if cfg!(windows) { "USERPROFILE" } else { "HOME" }, &environment.places.home);
    command.envs(variable("SystemRoot").map(|root| ("SystemRoot", root)));
    command.envs(VARIABLES.iter().filter_map(|name| {
        Some((
            name,
            entry
                .variables
                .get(*name)?
                .as_str()?
                .replace(WORKSPACE_VARIABLE, &project_folder(environment).to_string_lossy()),
        ))
    }));
    let (out, err) = (tempfile::tempfile().cannot("start", &own)?, tempfile::tempfile().cannot("start", &own)?);
    let mut start = || command.stdin(Stdio::piped()).stdout(out.try_clone()?).stderr(err.try_clone()?).spawn();
    let mut child = start().cannot("start", &own)?;
    let hello =
        json!({"protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": {"name": "doctor", "version": "1"}});
    let messages = [
        json!({"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": hello}),
        json!({"jsonrpc": "2.0", "method": "notifications/initialized"}),
        json!({"jsonrpc": "2.0", "id": 2, "method": "tools/list"}),
    ];
    if let Some(mut input) = child.stdin.take() {
        let _ = messages.iter().try_for_each(|message| writeln!(input, "{message}"));
    }
    let started = Instant::now();
    while child.try_wait().is_ok_and(|status| status.is_none()) && started.elapsed() < HANDSHAKE_TIMEOUT {
        std::thread::sleep(Duration::from_millis(2));
    }
    let _ = child.kill();
    let [out, err] = [out, err]
        .map(|file| String::from_utf8_lossy_owned(disk::read_range(&file, 0, 1 << 20).unwrap_or_default()));
    let tools = out
        .lines()
        .find_map(|line| Some(serde_json::from_str::<Value>(line).ok()?["result"]["tools"].as_array()?.len()));
    match (tools, err.lines().next()) {
        (Some(tools), None) => Ok(tools),
        (_, complaint) => Err(Error::new(format!("the server says: {}", complaint.unwrap_or("nothing")), "")),
    }
}

fn check_entry(client: &Client, entry: &Entry, environment: &Environment) -> Result<String> {
    let (named, own) = (Path::new(&entry.program), program()?);
    let fault = |cause: String| Err(Error::new(cause, ""));
    let is_same_file = || {
        paths::real_or_same(named) == own
            || std::fs::metadata(named).ok().map(|m| m.len()) == own.metadata().ok().map(|m| m.len())
                && std::fs::read(named).ok() == std::fs::read(&own).ok()
    };
    if !named.is_absolute() {
        return fault(format!(
            "the command {} is not an absolute path, and clients often start servers with no PATH",
            entry.program
        ));
    } else if !named.is_file() {
        return fault(format!("the command {} is missing", entry.program));
    } else if !is_same_file() {
        return fault(format!("the command {} is a different copy from this one, {}", entry.program, own.display()));
    } else if entry.program.contains(' ') && !client.takes_spaces_in_command {
        return fault(format!("{} cannot start a command whose path has a space", client.title));
    }
    let workspace = project_folder(environment);
    let expand = |argument: &String| {
        if client.expands_workspace() {
            argument.replace(WORKSPACE_VARIABLE, &workspace.to_string_lossy())
        } else {
            argument.clone()
        }
    };
    let arguments: Vec<_> = entry.arguments.iter().map(expand).collect();
    let matches = match tree::command().try_get_matches_from([String::new()].iter().chain(&arguments)) {
        Ok(matches) => matches,
        Err(error) => {
            return fault(format!("its arguments are wrong: {}", error.to_string().lines().next().unwrap_or_default()));
        }
    };
    let Some(serve) = matches.subcommand_matches("serve").filter(|serve| !serve.contains_id("http")) else {
        return fault("it does not run `serve` on stdio, so it was not started".into());
    };
    let flags = ["file", "root", "workspace"].into_iter().flat_map(|id| serve.get_raw(id)).flatten().map(Path::new);
    let variables =
        [VARIABLES[0], VARIABLES[2]].into_iter().filter_map(|name| entry.variables.get(name)?.as_str()).map(Path::new);
    let is_relative = |path: &&Path| {
        path.is_relative() && path.iter().next().is_some_and(|first| first != "~") && !paths::is_unexpanded(path)
    };
    if let Some(path) = flags.chain(variables).find(is_relative) {
        return fault(format!(
            "the path {} is relative, and the client chooses where the server starts",
            path.display()
        ));
    }
    let trust = if client.needs_trust { "; the client starts it only in folders that you trust" } else { "" };
    Ok(format!("starts and offers {}{trust}", counted(handshake(entry, &arguments, environment)?, "tool")))
}

fn check_client(client: &Client, project: Option<&Path>, environment: &Environment, report: &mut Report) {
    let files = client.config_files(&environment.places, project);
    for path in files.iter().filter(|path| path.exists()) {
        match Config::open(path, client.syntax).and_then(|config| config.our_entries(client)) {
            Err(error) => report.add(client.title, Err(error)),
            Ok(entries) if entries.is_empty() => {
                report.add(client.title, Ok(format!("{} parses, and has no entry of ours", path.display())))
            }
            Ok(entries) => {
                for (name, entry) in entries {
                    let local = if project.is_some() { " --local" } else { "" };
                    let name_option = shlex::try_quote(&name).unwrap_or_default();
                    let hint = format!(
                        "Correct it in {}, or run with your options: mcp-memory install {} --name {name_option}{local}",
                        path.display(),
                        client.id
                    );
                    report.add(
                        &format!("{} ({name})", client.title),
                        check_entry(client, &entry, environment).map_err(|error| Error { hint, ..error }),
                    );
                }
            }
        }
    }
    let Some((path, syntax)) = client.hook_file(&environment.places, project) else { return };
    match Config::open(&path, syntax) {
        Err(error) if !files.contains(&path) => report.add(client.title, Err(error)),
        hooks => {
            for program in hooks
                .iter()
                .flat_map(Config::our_hook_programs)
                .filter(|program| program.is_absolute() && !program.is_file())
            {
                let cause = format!("the hook in {} runs {}, which is missing", path.display(), program.display());
                report.add(
                    client.title,
                    Err(Error::new(cause, format!("Run with your options: mcp-memory install {} --hook", client.id))),
                );
            }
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
        let project = Some(project_folder(environment)).filter(|folder| *folder != environment.places.home);
        let before = report.checks.len();
        for client in &CLIENTS {
            check_client(client, None, environment, &mut report);
            project.iter().for_each(|folder| check_client(client, Some(folder), environment, &mut report));
        }
        if report.checks.len() == before {
            report.add("clients", Ok("no config found; `mcp-memory install CLIENT` writes one".into()));
        }
        session.terminal.answer(&report)
    }
}
