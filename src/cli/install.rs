//! `install` and `uninstall`.

use super::{Local, Session, launch::Audience, serve::ServerOptions, settings::Environment, terminal::Terminal};
use crate::{
    clients::{
        CLIENTS, Client, Config, Entry,
        setup::{DEFAULT_NAME, Launch, Target, WORKSPACE_VARIABLE},
    },
    commands::{Group, Help, Output, Style, View},
    disk::paths,
    error::{Error, Result},
    files::edit::unified_diff,
    git::Repository,
};
use clap::{Args, builder::PossibleValuesParser};
use serde::Serialize;
use std::{io::IsTerminal, path::PathBuf, process::ExitCode};

fn client_names() -> PossibleValuesParser {
    PossibleValuesParser::new(CLIENTS.iter().map(|client| client.id))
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
    fn target<'a>(&'a self, client: &'static Client, environment: &'a Environment) -> Result<Target<'a>> {
        if !self.name.starts_with(char::is_alphanumeric)
            || !self.name.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c))
        {
            return Err(Error::usage(
                "name",
                "clients put this name into their tools' names",
                "Use letters, digits, - and _.",
            ));
        }
        Ok(Target {
            client,
            name: &self.name,
            project: self.local.then(|| environment.project_folder()),
            places: &environment.places,
            data_folder: &environment.data_folder,
            dry_run: self.dry_run,
        })
    }
}

/// The repository that the target's files are in, for a project's config.
fn repository_of(target: &Target) -> Option<Repository> {
    Repository::of_project(target.project.as_ref()?, &target.places.home)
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

/// What the model will be able to do, in two sentences.
fn describe_access(client: &Client, options: &ServerOptions, environment: &Environment) -> [String; 2] {
    let file = environment.file.clone().ok().flatten().unwrap_or_else(|| environment.default_file());
    let may = if options.read_only { "read" } else { "read and change" };
    let except = if options.allow_sensitive { "credentials included" } else { "except credentials such as .env" };
    let offers = |group| options.groups().contains(&group);
    let knows_project = client.reveals_workspace || environment.workspace.is_some();
    let roots = environment.roots.iter().map(|root| paths::without_dots(root).display().to_string());
    let folders: Vec<_> = roots.chain((options.writable && knows_project).then(|| "the open project".into())).collect();
    let files = if !offers(Group::Files) && !offers(Group::Project) {
        "It may touch no files.".into()
    } else if !offers(Group::Files) {
        "It may see file names and manifests, and change no file.".into()
    } else if !folders.is_empty() {
        format!("It may {may} the files in {}, {except}.", folders.join(" and "))
    } else if knows_project {
        format!("It may read the open project's files, {except}, and change none. To allow writes, add --writable.")
    } else {
        let title = client.title;
        format!(
            "It may touch no files, since {title} does not say which project is open. To allow some, add --root DIR."
        )
    };
    let notes = match offers(Group::Notes) {
        true => format!("The model may {may} the notes in {}.", file.display()),
        false => "The model gets no note tools.".into(),
    };
    [notes, files]
}

/// What the user must still allow in the client. We never decide that for them.
fn describe_trust(target: &Target, launch: &Launch) -> Vec<String> {
    let is_codex = target.client.id == "codex";
    let folders = format!("{} starts servers only in folders that you have told it to trust.", target.client.title);
    let steps = [
        (target.client.needs_trust, &*folders),
        (is_codex && target.project.is_some(), "Codex ignores this config until you trust the folder."),
        (is_codex && launch.with_hook, "Codex skips the hook until you trust it: type /hooks in Codex."),
    ];
    steps.into_iter().filter(|(is_needed, _)| *is_needed).map(|(_, step)| step.to_owned()).collect()
}

fn describe_replaced(earlier: &Entry, launch: &Launch) -> Option<String> {
    let is_kept = |word: &String| {
        launch.memory_options.contains(word)
            || launch.server_options.contains(word)
            || ["serve", "--workspace", WORKSPACE_VARIABLE].contains(&word.as_str())
    };
    (!earlier.arguments.iter().all(is_kept)).then(|| {
        format!("These earlier options are replaced; give again any that you want: {}", earlier.arguments.join(" "))
    })
}

fn agrees(terminal: &mut Terminal, question: &str) -> bool {
    terminal.notice(&format!("{question} [y/N]"));
    let answer = std::io::stdin().lines().next().and_then(Result::ok);
    answer.is_some_and(|answer| answer.trim().to_lowercase().starts_with('y'))
}

impl Install {
    /// Offers the clients on this machine, and returns those that the user wants.
    fn choose(&mut self, session: &mut Session, report: &mut Report) -> Vec<&'static Client> {
        let Session { environment, terminal } = session;
        let found: Vec<_> = CLIENTS.iter().filter(|client| client.is_present(&environment.places)).collect();
        report.found = Some(found.iter().map(|client| client.id).collect());
        let can_ask = std::io::stdin().is_terminal() && !terminal.json;
        let mut chosen = found.clone();
        chosen.retain(|client| can_ask && agrees(terminal, &format!("Found {}. Set it up?", client.title)));
        let is_undecided = !self.options.writable && !self.options.read_only && environment.roots.is_empty();
        if is_undecided && chosen.iter().any(|client| client.reveals_workspace) {
            self.options.writable =
                agrees(terminal, "Let the model change files in whichever project is open (--writable)?");
        }
        if found.is_empty() {
            let all: Vec<_> = CLIENTS.iter().map(|client| client.id).collect();
            report.messages.push(format!("No client was found. Name one: {}.", all.join(", ")));
        } else if chosen.is_empty() {
            let offers = found.iter().map(|client| format!("Found {}: mcp-memory install {}", client.title, client.id));
            report.messages.extend(offers);
        }
        chosen
    }

    fn install(&self, client: &'static Client, environment: &Environment, report: &mut Report) -> Result<()> {
        let target = self.which.target(client, environment)?;
        let earlier = target.current_entry();
        let environment = &environment.with_variables_of(earlier.as_ref());
        let with_hook = self.hook && (self.client.is_some() || client.hook.is_some());
        let files = target.files(with_hook)?;
        let is_shared = |repository: &Repository| files.iter().any(|file| repository.tracks(file, &environment.git));
        let audience = repository_of(&target).filter(is_shared).map_or(Audience::ThisMachine, Audience::EveryClone);
        let launch = Launch {
            memory_options: audience.memory_options(environment)?,
            program: audience.program()?,
            server_options: self.options.as_arguments(client.max_output),
            with_hook,
        };
        report.messages.extend(earlier.and_then(|earlier| describe_replaced(&earlier, &launch)));
        report.add(target.install(&launch)?);
        if report.dry_run {
            return Ok(());
        }
        let real_files: Vec<_> = files.iter().map(|file| paths::real_or_same(file)).collect();
        match (audience, repository_of(&target)) {
            (Audience::EveryClone(repository), _) => {
                real_files.iter().try_for_each(|file| repository.stop_excluding(file))?;
                report
                    .messages
                    .push("Git tracks this config, so it suits every clone that has mcp-memory on its PATH.".into());
            }
            (Audience::ThisMachine, Some(repository)) => {
                repository.exclude(&real_files)?;
                report.messages.push(
                    "This config holds paths of this machine, so .git/info/exclude keeps it out of commits. To share it, \
                     `git add -f` it and install again."
                        .into(),
                );
            }
            (Audience::ThisMachine, None) => {}
        }
        report.messages.extend(describe_access(client, &self.options, environment));
        report.messages.extend(describe_trust(&target, &launch));
        let title = client.title;
        report.messages.push(format!("Restart {title} to connect. If the tools do not appear, run: mcp-memory doctor"));
        Ok(())
    }
}

impl Local for Install {
    const HELP: Help = Help {
        path: "install",
        about: "Add the server to an IDE's config",
        examples: "install\ninstall cursor --hook --writable\ninstall cline --root ~/code/shop\ninstall zcode --name life --file ~/life.txt --tools notes",
    };

    fn run(mut self, session: &mut Session) -> anyhow::Result<ExitCode> {
        let mut report = Report { dry_run: self.which.dry_run, ..Report::default() };
        let named = self.client.as_deref().and_then(Client::named);
        for client in named.map_or_else(|| self.choose(session, &mut report), |client| vec![client]) {
            self.install(client, &session.environment, &mut report)?;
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
        let target = self.which.target(client, &session.environment)?;
        let configs = target.uninstall()?;
        if let Some(repository) = repository_of(&target).filter(|_| !report.dry_run) {
            let is_free = |config: &&Config| {
                config.is_changed()
                    && config.our_hooks().is_empty()
                    && config.our_entries(client).is_ok_and(|ours| ours.is_empty())
            };
            configs
                .iter()
                .filter(is_free)
                .try_for_each(|config| repository.stop_excluding(&paths::real_or_same(&config.path)))?;
        }
        match report.add(configs) {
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
