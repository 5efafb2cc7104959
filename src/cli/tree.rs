//! The clap tree, built from the two registries.

use super::{LOCALS, settings::Globals};
use crate::commands::{Help, REGISTRY};
use clap::{ArgMatches, Args, Command};

pub(super) const PROGRAM: &str = "mcp-memory";

const FAMILIES: [(&str, &str); 4] = [
    ("note", "Save, find and look after notes"),
    ("files", "Read, change, list and search files"),
    ("model", "Set up search by meaning"),
    ("token", "Give people access to the HTTP server"),
];

type Arguments = fn(Command) -> Command;

fn definitions() -> impl Iterator<Item = (&'static Help, Arguments)> {
    let shared = REGISTRY.iter().map(|definition| (&definition.help, definition.arguments));
    shared.chain(LOCALS.iter().map(|local| (&local.help, local.arguments))).filter(|(help, _)| !help.path.is_empty())
}

fn examples(lines: &str) -> String {
    lines.lines().fold("Examples:".into(), |all, line| format!("{all}\n  {PROGRAM} {line}"))
}

/// The whole tree.
pub fn command() -> Command {
    build(|_| true)
}

/// Builds the arguments only of the subcommands that `is_needed`, which keeps the start quick.
pub(super) fn build(is_needed: impl Fn(&str) -> bool) -> Command {
    let leaf = |name: &'static str, help: &Help, arguments: Arguments| {
        let command = if is_needed(name) { arguments(Command::new(name)) } else { Command::new(name) };
        command.about(help.about).after_help(examples(help.examples))
    };
    let mut top: Vec<Command> = Vec::new();
    for (help, arguments) in definitions() {
        let Some((family, name)) = help.path.split_once(' ') else {
            top.push(leaf(help.path, help, arguments));
            continue;
        };
        let index = top.iter().position(|command| command.get_name() == family).unwrap_or_else(|| {
            let about = FAMILIES.iter().find(|(known, _)| *known == family).map_or("", |(_, about)| about);
            top.push(Command::new(family).about(about).subcommand_required(true).arg_required_else_help(true));
            top.len() - 1
        });
        top[index] = std::mem::take(&mut top[index]).subcommand(leaf(name, help, arguments));
    }
    Globals::augment_args(Command::new(PROGRAM))
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .after_help(examples("note add \"决定用 pnpm 代替 npm\"\nnote search pnpm\ninstall cursor"))
        .max_term_width(110)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands(top)
}

/// The path of the command that was typed, and its arguments.
pub(super) fn chosen(mut matches: &ArgMatches) -> (String, &ArgMatches) {
    let mut path = String::new();
    while let Some((name, inner)) = matches.subcommand() {
        let longer = format!("{path} {name}").trim_start().to_owned();
        if !path.is_empty() && definitions().all(|(help, _)| help.path != longer) {
            break;
        }
        (path, matches) = (longer, inner);
    }
    (path, matches)
}

/// How a tool, or a parameter of the command at `path`, is typed at the terminal.
pub(super) fn spelling(path: &str, name: &str) -> Option<String> {
    if let Some(definition) =
        REGISTRY.iter().find(|definition| definition.tool.as_ref().is_some_and(|tool| tool.help.name == name))
    {
        return Some(format!("`{PROGRAM} {}`", definition.help.path));
    }
    let (_, arguments) = definitions().find(|(help, _)| help.path == path)?;
    let command = Globals::augment_args(arguments(Command::new(PROGRAM)));
    let argument = command
        .get_arguments()
        .find(|argument| argument.get_id().as_str().replace('_', "").eq_ignore_ascii_case(name))?;
    argument
        .get_long()
        .map(|long| format!("--{long}"))
        .or_else(|| Some(argument.get_value_names()?.first()?.to_string()))
}
