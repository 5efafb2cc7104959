//! What a command line asks for: other scripts, other command lines, or a tool.

use super::shell;
use grep_matcher::Matcher;
use grep_regex::RegexMatcherBuilder;

pub const MANAGERS: [&str; 4] = ["npm", "pnpm", "yarn", "bun"];

/// What the managers do themselves, and so cannot be a script's name without `run`.
const BUILT_IN: &str = "add audit bin cache ci config create dedupe deploy env fetch i import info init install licenses link \
    list login logout ls outdated pack patch pm prune publish rebuild remove rm root set setup store unlink uninstall \
    unpublish up update upgrade version why";
const FLAGS_WITH_VALUE: &str = "--prefix --dir --cwd -C --workspace --filter --filter-prod -F --include --exclude --from --loglevel --reporter \
    --workspace-concurrency --jobs -j --script-shell --scope --ignore --concurrency --package --registry \
    --access --tag --otp --omit --preid --message -m --pack-destination --publish-branch";

/// A call of a script through a package manager.
#[derive(Default, Clone)]
pub struct Run {
    pub manager: String,
    pub script: String,
    pub arguments: Vec<String>,
    pub folder: Option<String>,
    /// Names, globs and paths of workspace members; with a leading `!`, those to leave out.
    pub selectors: Vec<String>,
    pub every_member: bool,
    pub with_root: bool,
    pub dependencies_first: bool,
    pub is_reversed: bool,
    pub ignores_workspace: bool,
    pub if_present: bool,
    pub without_hooks: bool,
    /// With no `run`, the name may also be a program's.
    pub may_be_tool: bool,
    pub is_parallel: bool,
    /// `script` is one of the manager's own commands.
    pub is_built_in: bool,
}

impl Run {
    pub fn chooses_members(&self) -> bool {
        self.every_member || !self.selectors.is_empty() || self.with_root
    }

    /// pnpm installs the whole workspace, wherever in it it is run.
    pub fn installs_workspace(&self) -> bool {
        self.manager == "pnpm"
            && is_among(&self.script, "install i")
            && !self.chooses_members()
            && !self.ignores_workspace
    }

    /// A test for the scripts that are meant. pnpm also takes a `/regex/`.
    pub fn wanted(&self) -> impl Fn(&str) -> bool {
        let pattern = self.script.strip_circumfix('/', '/').filter(|_| self.manager == "pnpm");
        let regex = pattern.and_then(|pattern| RegexMatcherBuilder::new().size_limit(1 << 16).build(pattern).ok());
        move |name| {
            name == self.script || regex.as_ref().is_some_and(|regex| regex.is_match(name.as_bytes()) == Ok(true))
        }
    }

    /// For a manager's own command, the package's scripts that run before it and after it.
    fn lifecycle(&self) -> Option<[&'static str; 2]> {
        Some(match (self.script.as_str(), self.arguments.iter().all(|word| is_among(word, ". ./"))) {
            ("publish", true) => ["prepublishOnly prepack prepare postpack", "publish postpublish"],
            ("pack", true) => ["prepack prepare", "postpack"],
            ("version", false) => ["preversion", "version postversion"],
            ("install" | "i" | "ci", true) => {
                ["preinstall", "install postinstall prepublish preprepare prepare postprepare"]
            }
            _ => return None,
        })
    }
}

pub enum Piece {
    /// Script names, perhaps as an `npm-run-all` pattern, with arguments.
    Scripts(String),
    Line(String),
}

pub enum Invocation {
    Run(Run),
    /// A command to run in each package that `Run` chooses.
    Within(Run, Vec<String>),
    /// A manager's own command, with the scripts that it runs before and after its work.
    Lifecycle {
        run: Run,
        words: Vec<String>,
        scripts: [&'static str; 2],
    },
    /// Each with whether it runs beside the others.
    Several(Vec<(Piece, bool)>),
    /// A program and its arguments. `is_fetched` if a runner such as `npx` downloads it when missing.
    Tool {
        words: Vec<String>,
        is_fetched: bool,
    },
}

fn is_among(word: &str, list: &str) -> bool {
    list.split_whitespace().any(|known| known == word)
}

pub fn program(word: &str) -> &str {
    let name = word.rsplit_once("node_modules/.bin/").map_or(word, |(_, name)| name);
    name.trim_prefix("/usr/bin/").trim_prefix("/bin/")
}

fn is_exec(manager: &str, verb: &str) -> bool {
    is_among(verb, "exec dlx") || verb == "x" && is_among(manager, "npm bun")
}

fn with_value(manager: &str) -> String {
    format!("{FLAGS_WITH_VALUE} {}", if manager == "npm" { "-w" } else { "" })
}

/// `words` without leading flags, of which those in `with_value` take the next word too.
fn after_flags<'a>(mut words: &'a [String], with_value: &str) -> &'a [String] {
    while let [flag, rest @ ..] = words
        && flag.starts_with('-')
    {
        words = if is_among(flag, with_value) { rest.get(1..).unwrap_or_default() } else { rest };
    }
    words
}

/// Looks through wrappers such as `cross-env` and `npx`, adding the variables that they set to `variables`.
pub fn classify(mut words: &[String], variables: &mut Vec<String>) -> Invocation {
    let mut is_fetched = false;
    while let [first, rest @ ..] = words {
        match program(
            first.split_once('@').filter(|(name, _)| !name.is_empty() && is_fetched).map_or(first, |(name, _)| name),
        ) {
            wrapper @ ("cross-env" | "cross-env-shell" | "env" | "sudo" | "time" | "exec" | "nohup" | "corepack"
            | "dotenv") => {
                words = after_flags(rest, "-u -e -v -c");
                while let Some((name, _)) =
                    words.first().and_then(|word| word.split_once('=')).filter(|(name, _)| !name.contains(' '))
                {
                    variables.push(name.to_owned());
                    words = &words[1..];
                }
                if wrapper == "cross-env-shell" {
                    return Invocation::Several(vec![(Piece::Line(words.join(" ")), false)]);
                }
            }
            "npx" | "npm"
                if let [.., flag, line] = rest
                    && is_among(flag, "-c --call") =>
            {
                return Invocation::Several(vec![(Piece::Line(line.clone()), false)]);
            }
            "npx" | "pnpx" | "bunx" => (words, is_fetched) = (after_flags(rest, "-p --package"), true),
            "sh" | "bash" | "zsh"
                if let [flag, line, ..] = rest
                    && flag.starts_with('-')
                    && flag.ends_with('c')
                    && !line.starts_with(['$', '`']) =>
            {
                return Invocation::Several(vec![(Piece::Line(line.clone()), false)]);
            }
            runner @ ("npm-run-all" | "npm-run-all2" | "run-s" | "run-p") => return run_all(rest, runner == "run-p"),
            "concurrently" | "conc" => return concurrently(rest),
            "node"
                if let [flag, script, arguments @ ..] = rest
                    && flag == "--run" =>
            {
                let arguments = after_flags(arguments, "").to_vec();
                return Invocation::Run(Run {
                    manager: "node".into(),
                    script: script.clone(),
                    arguments,
                    without_hooks: true,
                    ..Run::default()
                });
            }
            manager if MANAGERS.contains(&manager) || manager == "lerna" => {
                match after_flags(rest, &with_value(manager)) {
                    [verb, tool @ ..] if is_exec(manager, verb) => {
                        (words, is_fetched) =
                            (after_flags(tool, &with_value(manager)), verb != "exec" || manager == "npm");
                        let flags = &rest[..rest.len() - words.len()];
                        if let Some(run) =
                            run(manager, flags).filter(|run| run.chooses_members() || run.folder.is_some())
                        {
                            return Invocation::Within(run, words.to_vec());
                        }
                    }
                    _ => match run(manager, rest) {
                        Some(run) if !run.is_built_in => return Invocation::Run(run),
                        Some(run) if let Some(scripts) = run.lifecycle().filter(|_| manager != "lerna") => {
                            return Invocation::Lifecycle { run, words: words.to_vec(), scripts };
                        }
                        _ => break,
                    },
                }
            }
            _ => break,
        }
    }
    Invocation::Tool { words: words.to_vec(), is_fetched }
}

fn run(manager: &str, words: &[String]) -> Option<Run> {
    let is_npm = manager == "npm";
    let mut run = Run { manager: manager.into(), dependencies_first: !is_npm && manager != "yarn", ..Run::default() };
    run.every_member = manager == "lerna";
    let (mut words, mut said_run) = (words.iter(), false);
    while let Some(word) = words.next() {
        let has_script = !run.script.is_empty();
        if word == "--" {
            run.arguments.extend(words.by_ref().cloned());
        } else if has_script && (!word.starts_with('-') || !is_npm && manager != "lerna" && !run.is_built_in) {
            // npm reads its flags anywhere; the others pass on what follows the script.
            run.arguments.push(word.clone());
        } else if word.starts_with('-') {
            let (flag, inline) =
                word.split_once('=').map_or((word.as_str(), None), |(flag, value)| (flag, Some(value.to_owned())));
            let takes_value = is_among(flag, &with_value(manager));
            match (flag, inline.or_else(|| takes_value.then(|| words.next().cloned()).flatten())) {
                (_, Some(value)) if value == "false" => {}
                ("--prefix" | "--dir" | "--cwd" | "-C", folder) => run.folder = folder,
                (
                    "-w" | "--workspace" | "--filter" | "--filter-prod" | "-F" | "--include" | "--scope",
                    Some(selector),
                ) => run.selectors.push(selector),
                ("--exclude" | "--ignore", Some(selector)) => run.selectors.push(format!("!{selector}")),
                ("--workspaces" | "-ws" | "--ws" | "-r" | "--recursive", _) => run.every_member = true,
                ("--include-workspace-root" | "-iwr" | "-w" | "--workspace-root" | "-T" | "--top-level", _) => {
                    run.with_root = true
                }
                ("--if-present", _) => run.if_present = true,
                ("--ignore-scripts" | "--package-lock-only" | "--lockfile-only", _) => run.without_hooks = true,
                ("--parallel", _) => {
                    (run.is_parallel, run.every_member, run.dependencies_first) = (true, !is_npm, false)
                }
                ("--ignore-workspace", _) => run.ignores_workspace = true,
                ("-v" | "--version" | "-h" | "--help", _) => run.without_hooks = true,
                ("--reverse", _) => run.is_reversed = true,
                ("--no-sort", _) => run.dependencies_first = false,
                (flag, _) if manager == "yarn" && run.every_member => {
                    run.dependencies_first |=
                        flag.starts_with("--topological") || !flag.starts_with("--") && flag.contains('t');
                }
                _ => {}
            }
        } else {
            match word.as_str() {
                _ if said_run => run.script.clone_from(word),
                "run" | "run-script" | "rum" | "urn" => said_run = true,
                "workspace" if manager == "yarn" => run.selectors.push(words.next()?.clone()),
                "workspaces" | "foreach" | "recursive" if !is_npm => run.every_member = true,
                "m" | "multi" if manager == "pnpm" => run.every_member = true,
                "test" | "t" | "tst" if manager != "bun" => run.script = "test".into(),
                "start" | "stop" | "restart" => run.script.clone_from(word),
                _ if is_npm
                    || manager == "lerna"
                    || is_among(word, BUILT_IN)
                    || is_exec(manager, word)
                    || manager == "bun" && is_among(word, "test build") =>
                {
                    (run.script, run.is_built_in) = (word.clone(), true);
                }
                _ => run.script.clone_from(word),
            }
        }
    }
    if manager == "yarn" && run.script.is_empty() && !said_run {
        (run.script, run.is_built_in) = ("install".into(), true);
    }
    run.may_be_tool = manager == "yarn" || manager == "bun" || manager == "pnpm" && !said_run;
    Some(run).filter(|run| !run.script.is_empty())
}

fn run_all(words: &[String], mut is_parallel: bool) -> Invocation {
    let mut pieces = Vec::new();
    let passed = words.iter().position(|word| word == "--").map_or(&[][..], |at| &words[at + 1..]);
    let filled = |task: &String| {
        let all = shlex::try_join(passed.iter().map(String::as_str)).unwrap_or_default();
        let numbered = (1..=9).zip(passed).map(|(n, word)| (format!("{{{n}}}"), shell::quoted(word)));
        numbered.fold(task.replacen("{@}", &all, 1), |task, (place, word)| task.replacen(&place, &word, 1))
    };
    let mut words = words.iter().take_while(|word| *word != "--");
    while let Some(word) = words.next() {
        match word.as_str() {
            "--parallel" => is_parallel = true,
            "--serial" | "--sequential" => is_parallel = false,
            "--max-parallel" | "--npm-path" => drop(words.next()),
            flags if flags.starts_with('-') && !flags.starts_with("--") => {
                is_parallel = flags.contains('p') || is_parallel && !flags.contains('s')
            }
            flag if flag.starts_with('-') => {}
            _ => pieces.push((Piece::Scripts(filled(word)), is_parallel)),
        }
    }
    Invocation::Several(pieces)
}

fn concurrently(mut words: &[String]) -> Invocation {
    let with_value = "-n --names -c --prefix-colors -p --prefix -m --max-processes -s --success -l --prefix-length -t \
        --timestamp-format --name-separator --restart-tries --restart-after --hide --kill-signal --default-input-target";
    let mut pieces = Vec::new();
    while let [line, rest @ ..] = after_flags(words, with_value) {
        let piece = match line.split_once(':') {
            Some((manager, script)) if MANAGERS.contains(&manager) || manager == "node" => {
                Piece::Scripts(script.replace('*', "***"))
            }
            _ => Piece::Line(line.clone()),
        };
        pieces.push((piece, true));
        words = rest;
    }
    Invocation::Several(pieces)
}
