//! The terminal front end. Only this module touches the terminal and the environment.

mod completions;
mod contexts;
mod doctor;
mod entry_check;
mod install;
mod launch;
mod logger;
mod model;
mod note;
mod places;
mod preview;
mod serve;
mod settings;
mod terminal;
mod token;
mod tree;

pub use tree::command;

use crate::{
    commands::{CurrentProject, Help, REGISTRY},
    error::{Error, Kind},
};
use clap::{ArgMatches, Args, FromArgMatches};
use settings::{Environment, Globals};
use std::process::ExitCode;
use terminal::Terminal;

/// What a command that only people run may use.
struct Session {
    environment: Environment,
    terminal: Terminal,
}

/// A command that needs the terminal, the environment or the network, and so is not in the shared layer.
trait Local: Args {
    const HELP: Help;

    fn run(self, session: &mut Session) -> anyhow::Result<ExitCode>;
}

struct LocalDefinition {
    help: Help,
    arguments: fn(clap::Command) -> clap::Command,
    run: fn(&ArgMatches, &mut Session) -> anyhow::Result<ExitCode>,
}

const fn local<L: Local>() -> LocalDefinition {
    LocalDefinition {
        help: L::HELP,
        arguments: L::augment_args,
        run: |matches, session| L::from_arg_matches(matches)?.run(session),
    }
}

static LOCALS: &[LocalDefinition] = &[
    local::<note::Brief>(),
    local::<note::Edit>(),
    local::<preview::InspectServer>(),
    local::<serve::Serve>(),
    local::<preview::Call>(),
    local::<install::Install>(),
    local::<install::Uninstall>(),
    local::<doctor::Doctor>(),
    local::<model::Install>(),
    local::<model::Status>(),
    local::<model::Remove>(),
    local::<model::Embed>(),
    local::<token::Add>(),
    local::<token::List>(),
    local::<token::Revoke>(),
    local::<completions::Completions>(),
];

fn dispatch(path: &str, matches: &ArgMatches, session: &mut Session) -> anyhow::Result<ExitCode> {
    if let Some(local) = LOCALS.iter().find(|local| local.help.path == path) {
        return (local.run)(matches, session);
    }
    let definition = REGISTRY
        .iter()
        .find(|definition| definition.help.path == path)
        .ok_or_else(|| anyhow::anyhow!("unknown command {path}"))?;
    let context = session.environment.person_context(session.terminal.progress());
    if path.starts_with("note") && matches!(context.project, CurrentProject::Around(_)) {
        // Any note command notices that the repository has moved or has a new remote.
        context.current_project()?;
    }
    let answer = (definition.run)(matches, &terminal::read_stdin, &context)?;
    session.terminal.answer(&*answer)
}

pub fn main() -> ExitCode {
    logger::start();
    let typed: Vec<_> = std::env::args_os().collect();
    let matches = tree::build(|name| typed.iter().any(|word| word == name)).get_matches_from(&typed);
    let (path, matches) = tree::chosen(&matches);
    let globals = Globals::from_arg_matches(matches).unwrap_or_else(|error| error.exit());
    let mut terminal = Terminal::new(&globals, &path);
    let outcome = match Environment::read(globals) {
        Ok(environment) => {
            environment.warnings.iter().for_each(|warning| terminal.warn(warning));
            let mut session = Session { environment, terminal };
            let outcome = dispatch(&path, matches, &mut session);
            terminal = session.terminal;
            outcome
        }
        Err(error) => Err(error.into()),
    };
    outcome.and_then(|code| terminal.finish().map(|()| code)).unwrap_or_else(|error| {
        error.downcast_ref::<Error>().inspect(|error| log::debug!("{path} failed: {}", error.diagnosis()));
        terminal.fail(&error);
        ExitCode::from(if error.downcast_ref::<Error>().is_some_and(|error| error.kind == Kind::Usage) { 2 } else { 1 })
    })
}
