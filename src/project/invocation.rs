//! What a command line asks for: other scripts, other command lines, or a tool.

use super::{
    manager::Manager,
    run::{self, LifecycleScripts, Run},
    task_runners::{self, Schedule, Task, Work},
    words::{after_flags, is_among, program},
};

/// Programs that run the rest of their command line.
const WRAPPERS: &str = "cross-env env sudo time exec nohup corepack dotenv";
const WRAPPER_FLAGS_WITH_VALUE: &str = "-u -e -v -c";

/// Where a program comes from.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Origin {
    Installed,
    /// A runner such as `npx` downloads it when it is missing.
    Fetched,
}

pub enum Invocation {
    Script(Run),
    /// A command to run in each package that `run` chooses.
    Exec {
        run: Run,
        words: Vec<String>,
    },
    /// A manager's own command, with the scripts that it runs around its work.
    Lifecycle {
        run: Run,
        words: Vec<String>,
        scripts: LifecycleScripts,
    },
    Tasks(Vec<Task>),
    /// A program and its arguments.
    Tool {
        words: Vec<String>,
        origin: Origin,
    },
}

/// Looks through wrappers such as `cross-env` and `npx`, adding the variables that they set to `variables`.
pub fn classify(mut words: &[String], variables: &mut Vec<String>) -> Invocation {
    let mut origin = Origin::Installed;
    while let [first, rest @ ..] = words {
        let name = program(if origin == Origin::Fetched { without_version(first) } else { first });
        match name {
            _ if is_among(name, WRAPPERS) => words = wrapped_command(rest, variables),
            "cross-env-shell" => return shell_line(&wrapped_command(rest, variables).join(" ")),
            "npx" | "npm" if let Some(line) = npx_call(rest) => return shell_line(line),
            "npx" | "pnpx" | "bunx" => {
                words = after_flags(rest, "-p --package");
                origin = Origin::Fetched;
            }
            "sh" | "bash" | "zsh" if let Some(line) = command_string(rest) => return shell_line(line),
            "npm-run-all" | "npm-run-all2" | "run-s" => {
                return Invocation::Tasks(task_runners::npm_run_all(rest, Schedule::Sequential));
            }
            "run-p" => return Invocation::Tasks(task_runners::npm_run_all(rest, Schedule::Parallel)),
            "concurrently" | "conc" => return Invocation::Tasks(task_runners::concurrently(rest)),
            _ => match Manager::named(name) {
                Some(Manager::Node) if let Some(run) = node_run(rest) => return Invocation::Script(run),
                Some(Manager::Node) | None => break,
                Some(manager) if let Some(exec) = Exec::parse(manager, rest) => {
                    if let Some(run) = exec.elsewhere {
                        return Invocation::Exec { run, words: exec.command.to_vec() };
                    }
                    words = exec.command;
                    origin = exec.origin;
                }
                Some(manager) => match Run::parse(manager, rest) {
                    Some(run) if !run.is_built_in => return Invocation::Script(run),
                    Some(run) if let Some(scripts) = run.lifecycle_scripts() => {
                        return Invocation::Lifecycle { run, words: words.to_vec(), scripts };
                    }
                    _ => break,
                },
            },
        }
    }
    Invocation::Tool { words: words.to_vec(), origin }
}

fn shell_line(line: &str) -> Invocation {
    Invocation::Tasks(vec![Task { work: Work::Line(line.to_owned()), schedule: Schedule::Sequential }])
}

/// A leading `@` begins a scope, not a version.
fn without_version(package: &str) -> &str {
    match package.split_once('@') {
        Some((name, _)) if !name.is_empty() => name,
        _ => package,
    }
}

/// What follows a wrapper's flags and assignments.
fn wrapped_command<'a>(arguments: &'a [String], variables: &mut Vec<String>) -> &'a [String] {
    let mut words = after_flags(arguments, WRAPPER_FLAGS_WITH_VALUE);
    while let [first, rest @ ..] = words
        && let Some((name, _)) = first.split_once('=')
        && !name.contains(' ')
    {
        variables.push(name.to_owned());
        words = rest;
    }
    words
}

/// The shell code of `npx -c` and `npm exec -c`.
fn npx_call(arguments: &[String]) -> Option<&str> {
    let [.., flag, line] = arguments else { return None };
    is_among(flag, "-c --call").then_some(line)
}

/// The shell code of `sh -c`, unless an expansion supplies it.
fn command_string(arguments: &[String]) -> Option<&str> {
    let [flag, line, ..] = arguments else { return None };
    (flag.starts_with('-') && flag.ends_with('c') && !line.starts_with(['$', '`'])).then_some(line)
}

fn node_run(arguments: &[String]) -> Option<Run> {
    let [flag, script, arguments @ ..] = arguments else { return None };
    (flag == "--run").then(|| Run {
        manager: Manager::Node,
        script: script.clone(),
        arguments: after_flags(arguments, "").to_vec(),
        without_hooks: true,
        ..Run::default()
    })
}

/// A manager's `exec`, `dlx` or `x`.
struct Exec<'a> {
    command: &'a [String],
    origin: Origin,
    /// The manager's flags, if they send the command to other packages.
    elsewhere: Option<Run>,
}

impl<'a> Exec<'a> {
    fn parse(manager: Manager, arguments: &'a [String]) -> Option<Self> {
        let with_value = run::flags_with_value(manager);
        let (subcommand, rest) = after_flags(arguments, &with_value).split_first()?;
        if !run::is_exec(manager, subcommand) {
            return None;
        }
        let command = after_flags(rest, &with_value);
        let own_words = &arguments[..arguments.len() - command.len()];
        let goes_elsewhere = |run: &Run| run.selection.chooses_members() || run.folder.is_some();
        Some(Self {
            command,
            origin: if subcommand == "exec" && manager != Manager::Npm { Origin::Installed } else { Origin::Fetched },
            elsewhere: Run::parse(manager, own_words).filter(goes_elsewhere),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::project::words::split;
    use std::slice;

    fn classified(line: &str) -> Invocation {
        classify(&split(line), &mut Vec::new())
    }

    #[test]
    fn the_variables_of_nested_wrappers_are_collected() {
        let mut variables = Vec::new();
        classify(&split("cross-env A=1 env -u X B=2 tsc C=3"), &mut variables);
        assert_eq!(variables, ["A", "B"]);
    }

    #[test]
    fn npm_exec_fetches_a_missing_program() {
        assert!(matches!(classified("npm exec tsc"), Invocation::Tool { origin: Origin::Fetched, .. }));
    }

    #[test]
    fn pnpm_exec_needs_an_installed_program() {
        assert!(matches!(classified("pnpm exec tsc"), Invocation::Tool { origin: Origin::Installed, .. }));
    }

    #[test]
    fn a_fetched_manager_is_known_despite_its_version() {
        assert!(matches!(classified("npx pnpm@9 build"), Invocation::Script(Run { manager: Manager::Pnpm, .. })));
    }

    #[test]
    fn exec_with_a_filter_runs_in_other_packages() {
        assert!(
            matches!(classified("pnpm -F web exec tsc -b"), Invocation::Exec { words, .. } if words == ["tsc", "-b"])
        );
    }

    #[test]
    fn node_runs_a_script_without_its_hooks() {
        assert!(matches!(classified("node --run build"), Invocation::Script(Run { without_hooks: true, .. })));
    }

    #[test]
    fn the_command_string_of_a_shell_is_followed() {
        let expected = Task { work: Work::Line("a && b".into()), schedule: Schedule::Sequential };
        assert!(
            matches!(classified("bash -ec 'a && b'"), Invocation::Tasks(tasks) if tasks == slice::from_ref(&expected))
        );
    }
}
