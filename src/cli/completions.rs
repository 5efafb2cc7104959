//! `completions`, with what the generators get wrong put right.

use super::{
    Local, Session,
    tree::{PROGRAM, command},
};
use crate::commands::{Help, Style, View};
use clap::{Args, Command};
use std::process::ExitCode;

/// The names of clients, tools and shells, which the fish generator leaves out.
fn fish_positionals() -> String {
    let line = |command: &Command| {
        let values = command.get_positionals().next()?.get_possible_values();
        let names: Vec<_> = values.iter().map(|value| value.get_name()).collect();
        let condition = format!("__fish_mcp_memory_using_subcommand {}", command.get_name());
        (!names.is_empty()).then(|| format!("complete -c {PROGRAM} -n \"{condition}\" -f -a \"{}\"\n", names.join(" ")))
    };
    command().get_subcommands().filter_map(line).collect()
}

#[derive(Args)]
pub struct Completions {
    /// The shell
    shell: clap_complete::Shell,
}

impl Local for Completions {
    const HELP: Help = Help {
        path: "completions",
        about: "Print a shell's completion script",
        examples: "completions bash > ~/.local/share/bash-completion/completions/mcp-memory",
    };

    fn run(self, session: &mut Session) -> anyhow::Result<ExitCode> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command(), PROGRAM, &mut script);
        // The bash generator spells a hyphenated program's name in two ways, and then matches neither.
        session.terminal.put(Style::Plain, &String::from_utf8(script)?.replace("mcp__subcmd__memory", "mcp__memory"));
        if self.shell == clap_complete::Shell::Fish {
            session.terminal.put(Style::Plain, &fish_positionals());
        }
        Ok(ExitCode::SUCCESS)
    }
}
