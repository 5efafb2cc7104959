//! `install` and `uninstall`.

use super::{Local, Session, serve::ServerOptions, settings::Environment};
use crate::{
    clients::{
        CLIENTS, Client, Config,
        setup::{DEFAULT_NAME, Launch, Target, WORKSPACE_VARIABLE},
    },
    commands::{Group, Help, Output, Style, View},
    disk::paths,
    error::{Error, IoContext, Result},
    files::edit::unified_diff,
    git::Repository,
};
use clap::{Args, builder::PossibleValuesParser};
use serde::Serialize;
use std::{
    io::IsTerminal,
    path::{Path, PathBuf},
    process::ExitCode,
};

fn client_names() -> PossibleValuesParser {
    PossibleValuesParser::new(CLIENTS.iter().map(|client| client.id))
}

/// Our own absolute path.
pub(super) fn program() -> Result<PathBuf> {
    std::env::current_exe().and_then(|path| paths::resolve(&path)).cannot("find", "this program".as_ref())
}

#[derive(Args)]
struct Which {
    /// The entry's name; with --file, a second name gives a second memory
    #[arg(long, default_value = DEFAULT_NAME)]
    name: String,
    /// Use the project's config instead of the user's
    #[arg(long)]
    local: bool,
    /// Print the diff, and change nothing
    #[arg(long)]
    dry_run: bool,
}

impl Which {
    fn with_target<T>(
        &self,
        client: &'static Client,
        environment: &Environment,
        work: impl FnOnce(&Target) -> Result<T>,
    ) -> Result<T> {
        if !self.name.starts_with(char::is_alphanumeric)
            || !self.name.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c))
        {
            return Err(Error::usage(
                "name",
                "clients put this name into their tools' names",
                "Use letters, digits, - and _.",
            ));
        }
        let project = self.local.then(|| project_folder(environment));
        let (places, data_folder) = (&environment.places, &environment.data_folder);
        work(&Target {
            client,
            name: &self.name,
            project: project.as_deref(),
            places,
            data_folder,
            dry_run: self.dry_run,
        })
    }
}

/// The top of the repository, where clients look for a project's config.
pub(super) fn project_folder(environment: &Environment) -> PathBuf {
    let repository = Repository::around(&environment.current_folder).map(|repository| repository.worktree);
    let repository = repository.filter(|top| !environment.places.home.starts_with(top));
    environment.workspace.clone().or(repository).unwrap_or_else(|| environment.current_folder.clone())
}

#[derive(Serialize)]
struct File {
    path: PathBuf,
    changed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    diff: Option<String>,
}

#[derive(Serialize, Default)]
#[serde(rename_all = "camelCase")]
struct Report {
    files: Vec<File>,
    dry_run: bool,
    messages: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    found: Option<Vec<&'static str>>,
}

impl Report {
    /// Returns whether anything changed.
    fn add(&mut self, configs: Vec<Config>) -> bool {
        let is_changed = configs.iter().any(Config::is_changed);
        for config in configs {
            let diff = || {
                unified_diff(&config.path.to_string_lossy(), config.before.as_deref().unwrap_or_default(), &config.text)
            };
            self.files.push(File { changed: config.is_changed(), diff: self.dry_run.then(diff), path: config.path });
        }
        is_changed
    }
}

impl Output for Report {
    fn render(&self, view: &mut dyn View) -> Result<()> {
        for File { path, changed, diff } in &self.files {
            match diff.as_ref().filter(|_| *changed) {
                Some(diff) => view.diff(diff),
                None => view.line(&[
                    (Style::Plain, if *changed { "Wrote " } else { "Nothing to change in " }),
                    (Style::Path, &path.to_string_lossy()),
                ]),
            }
        }
        self.messages.iter().for_each(|message| view.line(&[(Style::Plain, message)]));
        if self.dry_run {
            view.notice("Dry run: nothing was written.");
        }
        Ok(())
    }
}

#[derive(Args)]
pub struct Install {
    /// The client; without one, those found on this machine are offered
    #[arg(value_parser = client_names())]
    client: Option<String>,
    /// Also give the model the briefing at the start of each conversation
    #[arg(long)]
    hook: bool,
    #[command(flatten)]
    which: Which,
    #[command(flatten)]
    options: ServerOptions,
}

fn option(flag: &str, path: &Path) -> Result<[String; 2]> {
    let text = path.to_str().filter(|_| !paths::is_unexpanded(path));
    let text = text
        .ok_or_else(|| Error::new(format!("a config cannot hold the path {}", path.display()), "Use another path."))?;
    Ok([flag.to_owned(), text.to_owned()])
}

impl Install {
    fn launch(&self, client: &Client, environment: &Environment) -> Result<Launch> {
        if let Some(warning) = environment.warnings.first() {
            return Err(Error::new(
                warning,
                "Give real paths. Where the client has a workspace variable, it is added for you.",
            ));
        }
        if let Some(root) = environment.roots.iter().find(|root| !root.is_dir()) {
            return Err(Error::new(
                format!("the root {} is not a folder", root.display()),
                "Create it, or name another.",
            ));
        }
        let file = environment.file.clone()?;
        if let Some(folder) = file.as_ref().filter(|file| file.is_dir()) {
            return Err(crate::disk::not_a_file(folder));
        }
        let paths = [
            ("--file", file.as_slice()),
            ("--workspace", environment.workspace.as_slice()),
            ("--root", &environment.roots),
        ];
        let options =
            paths.iter().flat_map(|(flag, paths)| paths.iter().map(|path| option(flag, &paths::without_dots(path))));
        let mut memory_options = options.collect::<Result<Vec<_>>>()?.concat();
        memory_options.extend(environment.project.iter().flat_map(|name| match name.starts_with('-') {
            true => vec![format!("--project={name}")],
            false => vec!["--project".to_owned(), name.clone()],
        }));
        let [_, program] = option("", &program()?)?;
        if !crate::clients::Entry::is_our_program(&program) {
            return Err(Error::new(
                format!("{program} has been renamed, so its entry could not be found again"),
                "Name it mcp-memory.",
            ));
        }
        Ok(Launch {
            program,
            memory_options,
            server_options: self.options.as_arguments(client.max_output),
            with_hook: self.hook,
        })
    }

    fn access(&self, client: &Client, environment: &Environment) -> [String; 2] {
        let file = environment.file.clone().ok().flatten().unwrap_or_else(|| environment.data_folder.join("notes.txt"));
        let may = if self.options.read_only { "read" } else { "read and change" };
        let roots: Vec<_> =
            environment.roots.iter().map(|root| paths::without_dots(root).display().to_string()).collect();
        let except =
            if self.options.allow_sensitive { "credentials included" } else { "except credentials such as .env" };
        let offers = |group| self.options.groups().contains(&group);
        let files = match roots.is_empty() {
            _ if !offers(Group::Files) && !offers(Group::Project) => "It may touch no files.".into(),
            _ if !offers(Group::Files) => "It may see file names and manifests, and change no file.".into(),
            false => format!("It may {may} the files in {}, {except}.", roots.join(" and ")),
            true if client.reveals_workspace || environment.workspace.is_some() => {
                format!(
                    "It may read the open project's files, {except}, and change none. To allow writes, add --root DIR."
                )
            }
            true => format!(
                "It may touch no files, since {} does not say which project is open. To allow some, add --root DIR.",
                client.title
            ),
        };
        let notes = if offers(Group::Notes) {
            format!("may {may} the notes in {}", file.display())
        } else {
            "gets no note tools".into()
        };
        [format!("The model {notes}."), files]
    }

    /// The clients that were found, less those that the user declines.
    fn choose(&self, found: &[&'static Client], session: &mut Session) -> Vec<&'static Client> {
        let is_wanted = |client: &&Client| {
            session.terminal.notice(&format!("Found {}. Set it up? [y/N]", client.title));
            std::io::stdin()
                .lines()
                .next()
                .is_some_and(|line| line.is_ok_and(|answer| answer.trim().to_lowercase().starts_with('y')))
        };
        found.iter().copied().filter(is_wanted).collect()
    }
}

impl Local for Install {
    const HELP: Help = Help {
        path: "install",
        about: "Add the server to an IDE's config",
        examples: "install\ninstall cursor --hook\ninstall cline --root ~/code/shop\ninstall zcode --name life --file ~/life.txt --tools notes",
    };

    fn run(self, session: &mut Session) -> anyhow::Result<ExitCode> {
        let mut report = Report { dry_run: self.which.dry_run, ..Report::default() };
        let mut chosen = Vec::from_iter(self.client.as_deref().and_then(Client::named));
        if chosen.is_empty() {
            let found: Vec<_> =
                CLIENTS.iter().filter(|client| client.is_present(&session.environment.places)).collect();
            if std::io::stdin().is_terminal() && !session.terminal.json {
                chosen = self.choose(&found, session);
            }
            if chosen.is_empty() {
                let all: Vec<_> = CLIENTS.iter().map(|client| client.id).collect();
                report.messages.extend(
                    found.iter().map(|client| format!("Found {}: mcp-memory install {}", client.title, client.id)),
                );
                report
                    .messages
                    .extend(found.is_empty().then(|| format!("No client was found. Name one: {}.", all.join(", "))));
            }
            report.found = Some(found.iter().map(|client| client.id).collect());
        }
        for client in chosen {
            let earlier = self.which.with_target(client, &session.environment, |target| Ok(target.current_entry()))?;
            let environment = &session.environment.with_variables_of(earlier.as_ref());
            let mut launch = self.launch(client, environment)?;
            let is_kept = |word: &String| launch.memory_options.contains(word) || launch.server_options.contains(word);
            if let Some(earlier) = earlier.filter(|entry| {
                entry.arguments.iter().any(|word| {
                    !is_kept(word) && !["serve", "--workspace", WORKSPACE_VARIABLE].contains(&word.as_str())
                })
            }) {
                report.messages.push(format!(
                    "These earlier options are replaced; give again any that you want: {}",
                    earlier.arguments.join(" ")
                ));
            }
            launch.with_hook &= self.client.is_some() || client.hook.is_some();
            report.add(self.which.with_target(client, environment, |target| target.install(&launch))?);
            if !report.dry_run {
                report.messages.extend(self.access(client, environment));
                report.messages.extend(client.needs_trust.then(|| {
                    format!("{} starts servers only in folders that you have told it to trust.", client.title)
                }));
                report.messages.push(format!(
                    "Restart {} to connect. If the tools do not appear, run: mcp-memory doctor",
                    client.title
                ));
            }
        }
        session.terminal.answer(&report)
    }
}

#[derive(Args)]
pub struct Uninstall {
    /// The client
    #[arg(value_parser = client_names())]
    client: String,
    #[command(flatten)]
    which: Which,
}

impl Local for Uninstall {
    const HELP: Help = Help {
        path: "uninstall",
        about: "Remove the server and its hook from an IDE's config",
        examples: "uninstall cursor\nuninstall zcode --name life",
    };

    fn run(self, session: &mut Session) -> anyhow::Result<ExitCode> {
        let mut report = Report { dry_run: self.which.dry_run, ..Report::default() };
        let client = Client::named(&self.client).ok_or_else(|| anyhow::anyhow!("unknown client"))?;
        match report.add(self.which.with_target(client, &session.environment, |target| target.uninstall())?) {
            true if report.dry_run => {}
            true => report
                .messages
                .push(format!("Removed {:?}. Your notes are untouched. Restart {}.", self.which.name, client.title)),
            false => {
                let place = if self.which.local {
                    "in this project. For the user's config, leave out --local"
                } else {
                    "for this user. For a project's config, add --local"
                };
                report.messages.push(format!("{} has no entry {:?} {place}.", client.title, self.which.name));
            }
        }
        session.terminal.answer(&report)
    }
}
