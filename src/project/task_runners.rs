//! The command lines of `npm-run-all` and `concurrently`, which run several tasks.

use super::{glob, manager::Manager, shell, words::after_flags};

const CONCURRENTLY_FLAGS_WITH_VALUE: &str = "-n --names -c --prefix-colors -p --prefix -m --max-processes -s --success \
    -l --prefix-length -t --timestamp-format --name-separator --restart-tries --restart-after --hide --kill-signal \
    --default-input-target";
/// Stands for `concurrently`'s `*`, which unlike `npm-run-all`'s also matches `:`.
const ANY_TEXT: &str = "***";

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Schedule {
    Sequential,
    Parallel,
}

#[derive(PartialEq, Debug)]
pub enum Work {
    /// What `ScriptPattern::parse` reads.
    Scripts(String),
    /// Shell code.
    Line(String),
}

#[derive(PartialEq, Debug)]
pub struct Task {
    pub work: Work,
    pub schedule: Schedule,
}

pub fn npm_run_all(words: &[String], mut schedule: Schedule) -> Vec<Task> {
    let (own, passed) = match words.iter().position(|word| word == "--") {
        Some(at) => (&words[..at], &words[at + 1..]),
        None => (words, &[][..]),
    };
    let mut tasks = Vec::new();
    let mut own = own.iter();
    while let Some(word) = own.next() {
        let has_short_flag = |letter| word.starts_with('-') && !word.starts_with("--") && word.contains(letter);
        match word.as_str() {
            "--max-parallel" | "--npm-path" => drop(own.next()),
            flag if flag == "--parallel" || has_short_flag('p') => schedule = Schedule::Parallel,
            flag if flag == "--serial" || flag == "--sequential" || has_short_flag('s') => {
                schedule = Schedule::Sequential
            }
            flag if flag.starts_with('-') => {}
            task => tasks.push(Task { work: Work::Scripts(fill_placeholders(task, passed)), schedule }),
        }
    }
    tasks
}

/// Puts all the arguments in place of `{@}`, and single ones in place of `{1}` to `{9}`.
fn fill_placeholders(task: &str, arguments: &[String]) -> String {
    let all = shlex::try_join(arguments.iter().map(String::as_str)).unwrap_or_default();
    let mut task = task.replacen("{@}", &all, 1);
    for (number, argument) in (1..=9).zip(arguments) {
        task = task.replacen(&format!("{{{number}}}"), &shell::quoted(argument), 1);
    }
    task
}

pub fn concurrently(mut words: &[String]) -> Vec<Task> {
    let has_shorthand = |name| Manager::named(name).is_some_and(|manager| manager != Manager::Lerna);
    let mut tasks = Vec::new();
    while let [line, rest @ ..] = after_flags(words, CONCURRENTLY_FLAGS_WITH_VALUE) {
        let work = match line.split_once(':') {
            Some((manager, script)) if has_shorthand(manager) => Work::Scripts(script.replace('*', ANY_TEXT)),
            _ => Work::Line(line.clone()),
        };
        tasks.push(Task { work, schedule: Schedule::Parallel });
        words = rest;
    }
    tasks
}

/// A script's name or a glob of names, with arguments.
pub struct ScriptPattern {
    pattern: String,
    /// `concurrently` leaves out the names that have what stands in `(!a|b)`.
    omitted: Vec<String>,
    /// As shell code.
    pub arguments: Vec<String>,
}

impl ScriptPattern {
    pub fn parse(text: &str) -> Option<Self> {
        let words = shlex::split(text)?;
        let (first, arguments) = words.split_first()?;
        let (pattern, rest) = first.split_once("(!").unwrap_or((first, ""));
        let omitted = rest.strip_suffix(')').into_iter().flat_map(|parts| parts.split('|'));
        Some(Self {
            pattern: pattern.to_owned(),
            omitted: omitted.map(str::to_owned).collect(),
            arguments: arguments.iter().filter(|word| *word != "--").map(|word| shell::quoted(word)).collect(),
        })
    }

    pub fn as_written(&self) -> String {
        self.pattern.replace(ANY_TEXT, "*")
    }

    pub fn matching<'a>(&self, names: &'a [String]) -> Vec<&'a String> {
        // For `npm-run-all`, `:` separates as `/` does in paths.
        let separator = if self.pattern.contains(ANY_TEXT) { ":" } else { "/" };
        let matches_glob = glob::matcher(&self.as_written().replace(':', separator));
        let matches = |name: &str| {
            name == self.pattern || self.pattern.contains('*') && matches_glob(&name.replace(':', separator))
        };
        let is_omitted = |name: &str| self.omitted.iter().any(|part| name.contains(part));
        names.iter().filter(|name| !is_omitted(name) && matches(name)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::project::words::split;

    fn scripts_of(tasks: &[Task]) -> Vec<String> {
        let Work::Scripts(pattern) = &tasks[0].work else { panic!("{tasks:?} names no scripts") };
        ScriptPattern::parse(pattern).unwrap().matching(&split("b:js b:js:min b:css")).into_iter().cloned().collect()
    }

    #[test]
    fn a_flag_sets_the_schedule_of_the_tasks_after_it() {
        let tasks = npm_run_all(&split("a -p b --serial c"), Schedule::Sequential);
        let schedules: Vec<_> = tasks.iter().map(|task| task.schedule).collect();
        assert_eq!(schedules, [Schedule::Sequential, Schedule::Parallel, Schedule::Sequential]);
    }

    #[test]
    fn placeholders_take_quoted_arguments() {
        assert_eq!(fill_placeholders("a {2} {@}", &split("x 'y z'")), "a 'y z' x 'y z'");
    }

    #[test]
    fn the_wildcard_of_npm_run_all_stops_at_a_colon() {
        assert_eq!(scripts_of(&npm_run_all(&split("b:*"), Schedule::Sequential)), ["b:js", "b:css"]);
    }

    #[test]
    fn the_wildcard_of_concurrently_crosses_colons() {
        assert_eq!(scripts_of(&concurrently(&split("npm:b:*"))), ["b:js", "b:js:min", "b:css"]);
    }

    #[test]
    fn concurrently_leaves_out_negated_names() {
        assert_eq!(scripts_of(&concurrently(&split("npm:b:*(!min|css)"))), ["b:js"]);
    }
}
