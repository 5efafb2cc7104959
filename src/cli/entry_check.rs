//! For `doctor`: whether an entry or a hook of ours in a client's config would work.

use super::{
    launch,
    settings::{Environment, FILE_VARIABLE, PROJECT_VARIABLE, ROOTS_VARIABLE, variable},
    tree,
};
use crate::{
    clients::{Client, Entry, InstalledHook, setup::WORKSPACE_VARIABLE},
    disk::{self, paths},
    error::{Error, IoContext, Result},
    text::counted,
};
use clap::ArgMatches;
use serde_json::{Value, json};
use std::{
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::{Duration, Instant},
};

const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(10);

/// Where a config is, which decides what its paths must be like.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Placement {
    User,
    Project,
    /// In a project, and tracked by git.
    Committed,
}

/// The caller adds the hint, which is the same for all.
fn fault<T>(cause: String) -> Result<T> {
    Err(Error::new(cause, ""))
}

/// Starts our own binary, whatever the entry names: a cloned repository can bring a config.
fn handshake(entry: &Entry, arguments: &[String], environment: &Environment) -> Result<usize> {
    let own = launch::own_file()?;
    let mut command = Command::new(&own);
    command
        .args(arguments)
        .env_clear()
        .current_dir(environment.project_folder())
        .env(if cfg!(windows) { "USERPROFILE" } else { "HOME" }, &environment.places.home);
    command.envs(variable("SystemRoot").map(|root| ("SystemRoot", root)));
    command.envs([FILE_VARIABLE, PROJECT_VARIABLE, ROOTS_VARIABLE].iter().filter_map(|name| {
        Some((
            name,
            entry
                .variables
                .get(*name)?
                .as_str()?
                .replace(WORKSPACE_VARIABLE, &environment.project_folder().to_string_lossy()),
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
    let [out, err] =
        [out, err].map(|file| String::from_utf8_lossy_owned(disk::read_range(&file, 0, 1 << 20).unwrap_or_default()));
    let tools = out
        .lines()
        .find_map(|line| Some(serde_json::from_str::<Value>(line).ok()?["result"]["tools"].as_array()?.len()));
    match (tools, err.lines().next()) {
        (Some(tools), None) => Ok(tools),
        (_, complaint) => Err(Error::new(format!("the server says: {}", complaint.unwrap_or("nothing")), "")),
    }
}

/// The file that `program` starts.
fn locate(program: &str, placement: Placement) -> Result<PathBuf> {
    let named = Path::new(program);
    match (placement, named.is_absolute()) {
        (Placement::Committed, true) => {
            fault(format!("git tracks this config, and the command {program} is a path of one machine"))
        }
        (Placement::Committed, false) => {
            launch::on_path(named).map_or_else(|| fault(format!("the command {program} is not on the PATH")), Ok)
        }
        (_, false) => fault(format!(
            "the command {program} is not an absolute path, and clients often start servers with no PATH"
        )),
        (_, true) if !named.is_file() => fault(format!("the command {program} is missing")),
        (_, true) => Ok(named.to_owned()),
    }
}

fn check_program(client: &Client, program: &str, placement: Placement) -> Result<()> {
    let (named, own) = (locate(program, placement)?, launch::own_file()?);
    let length = |path: &Path| path.metadata().ok().map(|metadata| metadata.len());
    let is_same_file = paths::real_or_same(&named) == own
        || length(&named) == length(&own) && std::fs::read(&named).ok() == std::fs::read(&own).ok();
    if !is_same_file {
        fault(format!("the command {} is a different copy from this one, {}", named.display(), own.display()))
    } else if program.contains(' ') && !client.takes_spaces_in_command {
        fault(format!("{} cannot start a command whose path has a space", client.title))
    } else {
        Ok(())
    }
}

fn check_paths(serve: &ArgMatches, entry: &Entry, placement: Placement) -> Result<()> {
    let given = |flag: &str| serve.get_raw(flag).into_iter().flatten().map(Path::new);
    let set = |name: &str| entry.variables.get(name).and_then(Value::as_str).map(Path::new);
    let files: Vec<_> = given("file").chain(set(FILE_VARIABLE)).collect();
    let is_relative = |path: &&Path| {
        path.is_relative() && path.iter().next().is_some_and(|first| first != "~") && !paths::is_unexpanded(path)
    };
    let mut all = files.iter().copied().chain(given("root")).chain(given("workspace")).chain(set(ROOTS_VARIABLE));
    if let Some(path) = all.find(is_relative).filter(|_| !serve.get_flag("from_repository")) {
        return fault(format!(
            "the path {} is relative, and the client chooses where the server starts",
            path.display()
        ));
    }
    // A project's config can have come from another machine.
    match files.iter().find(|file| placement != Placement::User && file.is_absolute() && !disk::parent(file).exists()) {
        Some(file) => fault(format!("the folder of the notes file {} is not on this machine", file.display())),
        None => Ok(()),
    }
}

pub fn check_entry(client: &Client, entry: &Entry, placement: Placement, environment: &Environment) -> Result<String> {
    check_program(client, &entry.program, placement)?;
    let workspace = environment.project_folder();
    let expand = |argument: &String| match client.expands_workspace() {
        true => argument.replace(WORKSPACE_VARIABLE, &workspace.to_string_lossy()),
        false => argument.clone(),
    };
    let arguments: Vec<_> = entry.arguments.iter().map(expand).collect();
    let matches = tree::command().try_get_matches_from([String::new()].iter().chain(&arguments)).or_else(|error| {
        fault(format!("its arguments are wrong: {}", error.to_string().lines().next().unwrap_or_default()))
    })?;
    let Some(serve) = matches.subcommand_matches("serve").filter(|serve| !serve.contains_id("http")) else {
        return fault("it does not run `serve` on stdio, so it was not started".into());
    };
    check_paths(serve, entry, placement)?;
    let trust = if client.needs_trust { "; the client starts it only in folders that you trust" } else { "" };
    Ok(format!("starts and offers {}{trust}", counted(handshake(entry, &arguments, environment)?, "tool")))
}

pub fn check_hook(hook: &InstalledHook, placement: Placement) -> Result<()> {
    let program = hook.words.iter().find(|word| Entry::is_our_program(word)).map_or("", String::as_str);
    // A hook runs in a shell, which has a PATH.
    let is_on_path = placement != Placement::Committed && Path::new(program).is_relative();
    if is_on_path { Ok(()) } else { locate(program, placement).map(drop) }
}
