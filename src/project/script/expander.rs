//! Expanding scripts into command lines, and command lines into steps.

use super::{
    frame::Frame,
    packages::Packages,
    report::{Explanation, Report},
};
use crate::{
    files::Checked,
    project::{
        invocation::{self, Invocation, Origin},
        manager::Manager,
        package::Package,
        run::{LifecycleScripts, Run},
        shell::{self, Manner, SimpleCommand},
        task_runners::{Schedule, ScriptPattern, Task, Work},
        tools,
        workspace::Member,
    },
};
use std::{collections::HashMap, path::PathBuf, rc::Rc};

const MOST_MISSING_SCRIPT_WARNINGS: usize = 20;

/// Whether a script's `pre` and `post` scripts run with it.
#[derive(Clone, Copy, PartialEq, Debug)]
enum Hooks {
    Run,
    Skip,
}

impl Hooks {
    /// Yarn 2 and later run none.
    fn of(package: &Package) -> Self {
        let pinned = package.package_manager.as_deref().and_then(|field| field.split_once('@'));
        match pinned {
            Some((name, version)) if Manager::named(name) == Some(Manager::Yarn) && !version.starts_with("1.") => {
                Self::Skip
            }
            _ => Self::Run,
        }
    }
}

#[derive(PartialEq)]
struct ScriptId {
    folder: PathBuf,
    name: String,
}

struct Expander<'a> {
    packages: Packages<'a>,
    report: Report,
    parsed_lines: HashMap<String, Rc<Vec<SimpleCommand>>>,
    call_stack: Vec<ScriptId>,
    /// What the project's own package manager does.
    project_hooks: Hooks,
}

/// Follows the script `name` of `member`, which is in `folder`.
pub fn expand(folder: &Checked, member: &Rc<Member>, name: &str, report: Report) -> Explanation {
    let mut expander = Expander {
        packages: Packages::new(folder, member),
        report,
        parsed_lines: HashMap::new(),
        call_stack: Vec::new(),
        project_hooks: Hooks::of(&member.package),
    };
    expander.script(&Frame::new(member, name), member, name, &[], expander.project_hooks);
    expander.report.finish(expander.packages.into_warnings())
}

impl Expander<'_> {
    fn hooks_for(&self, run: &Run) -> Hooks {
        match run.manager {
            _ if run.without_hooks => Hooks::Skip,
            Manager::Yarn => self.project_hooks,
            _ => Hooks::Run,
        }
    }

    /// `arguments` are shell code.
    fn script(&mut self, caller: &Frame, member: &Rc<Member>, name: &str, arguments: &[String], hooks: Hooks) {
        let names = match hooks {
            Hooks::Run => vec![format!("pre{name}"), name.to_owned(), format!("post{name}")],
            Hooks::Skip => vec![name.to_owned()],
        };
        for script in names {
            let Some(command) = member.package.scripts.get(&script) else { continue };
            let id = ScriptId { folder: member.folder.clone(), name: script.clone() };
            if let Some(cycle) = self.cycle_closed_by(&id) {
                return self.report.warn(caller, format!("a cycle, which would never end: {cycle}"));
            }
            let arguments = if script == name { arguments } else { &[] };
            let line = arguments.iter().fold(command.clone(), |line, argument| line + " " + argument);
            self.call_stack.push(id);
            self.line(Frame { script, ..caller.inside(member) }, &line);
            self.call_stack.pop();
        }
    }

    fn cycle_closed_by(&self, id: &ScriptId) -> Option<String> {
        let first = self.call_stack.iter().position(|active| active == id)?;
        let names: Vec<_> = self.call_stack[first..].iter().chain([id]).map(|script| script.name.as_str()).collect();
        Some(names.join(" → "))
    }

    fn line(&mut self, mut frame: Frame, line: &str) {
        frame.depth += 1;
        if !self.report.admit_call(&frame) {
            return;
        }
        let commands =
            self.parsed_lines.entry(line.to_owned()).or_insert_with(|| Rc::new(shell::commands(line))).clone();
        let mut shells: HashMap<&[usize], Frame> = HashMap::new();
        for command in commands.iter() {
            // A subshell starts as a copy of the nearest shell around it.
            let subshells = &command.subshells[..];
            let nearest = (0..=subshells.len()).rev().find_map(|depth| shells.get(&subshells[..depth]));
            let mut shell = nearest.unwrap_or(&frame).clone();
            self.command(&mut shell, command);
            shells.insert(subshells, shell);
        }
    }

    /// A `cd` changes `shell`, for the commands after it.
    fn command(&mut self, shell: &mut Frame, command: &SimpleCommand) {
        if self.report.is_truncated() && !self.report.admit_call(shell) {
            return;
        }
        let mut frame = shell.with_manner(command.manner);
        if let Some(problem) = &command.problem {
            self.report.warn(&frame, format!("cannot be read as shell code: {problem}"));
            return self.report.step(&frame, &command.text, "Runs as written".into());
        }
        frame.variables.extend_from_slice(&command.variables);
        let invocation = invocation::classify(&command.words, &mut frame.variables);
        self.check_provided(&frame, &command.words);
        match invocation {
            Invocation::Tool { words, origin } => {
                if let [program, .., target] = &words[..]
                    && program == "cd"
                {
                    shell.change_folder(target);
                }
                self.tool(&frame, command, &words, origin);
            }
            Invocation::Script(run) => self.run(&frame, command, &run),
            Invocation::Lifecycle { run, words, scripts } => self.lifecycle(&frame, command, &run, &words, scripts),
            Invocation::Exec { run, words } => self.exec(&frame, command, &run, words),
            Invocation::Tasks(tasks) => tasks.iter().for_each(|task| self.task(&frame, task)),
        }
    }

    fn tool(&mut self, frame: &Frame, command: &SimpleCommand, words: &[String], origin: Origin) {
        if let Some(hazard) = tools::hazard(words, &command.fed_by) {
            self.report.warn(frame, format!("{hazard}: {}", command.text));
        }
        if origin == Origin::Installed {
            self.check_provided(frame, words);
        }
        self.report.step(frame, &command.text, tools::explain(words));
    }

    fn check_provided(&mut self, frame: &Frame, words: &[String]) {
        if let Some(program) = words.first()
            && !self.packages.can_run(&frame.member, program)
        {
            self.report.warn(frame, format!("no dependency provides {program}"));
        }
    }

    fn lifecycle(
        &mut self,
        frame: &Frame,
        command: &SimpleCommand,
        run: &Run,
        words: &[String],
        scripts: LifecycleScripts,
    ) {
        let whole_workspace = self.packages.installed_together(run, &frame.folder);
        let members = match self.hooks_for(run) {
            Hooks::Run => whole_workspace.unwrap_or_else(|| self.packages.targets(run, &frame.folder)),
            Hooks::Skip => Vec::new(),
        };
        self.lifecycle_scripts(frame, &members, scripts.before);
        self.tool(frame, command, words, Origin::Installed);
        self.lifecycle_scripts(frame, &members, scripts.after);
    }

    fn lifecycle_scripts(&mut self, frame: &Frame, members: &[Rc<Member>], names: &[&str]) {
        for member in members {
            for name in names {
                self.script(frame, member, name, &[], Hooks::Skip);
            }
        }
    }

    fn exec(&mut self, frame: &Frame, command: &SimpleCommand, run: &Run, words: Vec<String>) {
        let members = self.packages.targets(run, &frame.folder);
        if members.is_empty() {
            // With no package, there are no dependencies to check the program against.
            return self.tool(frame, command, &words, Origin::Fetched);
        }
        let spellings = command.spellings_of(&words);
        let inner = SimpleCommand { words, spellings, variables: Vec::new(), ..command.clone() };
        for member in &members {
            let mut frame = Frame { depth: frame.depth + 1, ..frame.inside(member) };
            if self.report.admit_call(&frame) {
                self.command(&mut frame, &inner);
            }
        }
    }

    fn task(&mut self, frame: &Frame, task: &Task) {
        let frame = frame.with_manner((task.schedule == Schedule::Parallel).then_some(Manner::Parallel));
        match &task.work {
            Work::Line(line) => self.line(frame, line),
            Work::Scripts(pattern) => self.scripts_matching(&frame, pattern),
        }
    }

    fn scripts_matching(&mut self, frame: &Frame, pattern: &str) {
        let Some(pattern) = ScriptPattern::parse(pattern) else { return };
        let names = pattern.matching(&frame.member.package.script_order);
        if names.is_empty() {
            self.report.warn(frame, format!("calls a missing script: {}", pattern.as_written()));
        }
        for name in names {
            self.script(frame, &frame.member, name, &pattern.arguments, self.project_hooks);
        }
    }

    fn run(&mut self, frame: &Frame, command: &SimpleCommand, run: &Run) {
        if !self.report.admit_call(frame) {
            return;
        }
        let members = self.packages.targets(run, &frame.folder);
        if members.is_empty() {
            self.report.warn(frame, format!("finds no readable package: {}", command.text));
            let explanation = format!("Runs the script {} of a package that was not found", run.script);
            return self.report.step(frame, &command.text, explanation);
        }
        if run.script == "restart" && members.iter().all(|member| !member.package.scripts.contains_key("restart")) {
            return members.iter().for_each(|member| self.default_restart(frame, member));
        }

        let is_meant = run.script_matcher();
        let (having, lacking): (Vec<_>, Vec<_>) =
            members.iter().partition(|member| member.package.script_order.iter().any(|name| is_meant(name)));
        if having.is_empty() {
            return self.run_without_script(frame, command, run, &lacking);
        }
        // Only npm minds a package that lacks the script when others have it.
        if run.manager == Manager::Npm && !run.if_present {
            self.warn_of_missing_script(frame, run, &lacking);
        }
        let arguments = command.spellings_of(&run.arguments);
        for member in having {
            let names: Vec<_> = member.package.script_order.iter().filter(|name| is_meant(name)).collect();
            let frame = frame.with_manner((run.is_parallel || names.len() > 1).then_some(Manner::Parallel));
            for name in names {
                self.script(&frame, member, name, &arguments, self.hooks_for(run));
            }
        }
    }

    /// What npm does for a package with no `restart` script.
    fn default_restart(&mut self, frame: &Frame, member: &Rc<Member>) {
        self.script(frame, member, "prerestart", &[], Hooks::Skip);
        self.script(frame, member, "stop", &[], Hooks::Run);
        self.script(frame, member, "start", &[], Hooks::Run);
        self.script(frame, member, "postrestart", &[], Hooks::Skip);
    }

    /// None of `members` has the script, so the name is a program's or a mistake.
    fn run_without_script(&mut self, frame: &Frame, command: &SimpleCommand, run: &Run, members: &[&Rc<Member>]) {
        let has_program = |member: &&Rc<Member>| tools::is_provided(&run.script, member.package.all_dependencies());
        // `test` is a system program too, but never the one that is meant.
        if run.may_be_tool && run.script != "test" && members.iter().any(has_program) {
            let words: Vec<_> = std::iter::once(&run.script).chain(&run.arguments).cloned().collect();
            self.tool(frame, command, &words, Origin::Installed);
        } else if !run.if_present {
            self.warn_of_missing_script(frame, run, members);
            self.report.step(frame, &command.text, format!("Would fail: the script {} was not found", run.script));
        }
    }

    fn warn_of_missing_script(&mut self, frame: &Frame, run: &Run, members: &[&Rc<Member>]) {
        for member in members.iter().take(MOST_MISSING_SCRIPT_WARNINGS) {
            self.report.warn(frame, format!("calls a missing script: {} in {}", run.script, member.label));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_yarn_2_and_later_skip_hooks() {
        let hooks = |field: &str| Hooks::of(&Package { package_manager: Some(field.into()), ..Package::default() });
        assert_eq!(hooks("yarn@4.5.0"), Hooks::Skip);
        assert_eq!(["yarn@1.22.0", "yarn", "pnpm@9.0.0"].map(hooks), [Hooks::Run; 3]);
    }
}
