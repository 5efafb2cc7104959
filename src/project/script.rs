//! Following an npm script to the commands that would really run.

use super::{
    invocation::{self, Invocation, Piece, Run},
    package::Package,
    shell::{self, Simple},
    tools,
    workspace::{self, Member, Workspace},
};
use crate::{
    error::{Error, Result},
    files::Checked,
    text,
};
use schemars::JsonSchema;
use serde::Serialize;
use std::{
    cell::OnceCell,
    collections::HashMap,
    path::{Path, PathBuf},
    rc::Rc,
};

const MOST_STEPS: usize = 2000;
/// Scripts that only call each other make no steps, so calls are bounded too.
const MOST_CALLS: usize = 5000;
const DEEPEST: usize = 40;

#[derive(Serialize, JsonSchema)]
pub struct Step {
    pub script: String,
    pub package: String,
    pub command: String,
    pub explanation: String,
}

#[derive(Serialize, JsonSchema, Default)]
pub struct Explanation {
    pub name: String,
    pub command: String,
    pub steps: Vec<Step>,
    pub warnings: Vec<String>,
    pub truncated: bool,
}

/// The script that a command stands in.
#[derive(Clone)]
struct Place {
    member: Rc<Member>,
    script: String,
    /// Where the shell is, after any `cd`.
    folder: PathBuf,
    previous_folder: PathBuf,
    manner: Option<&'static str>,
    variables: Vec<String>,
    depth: usize,
}

struct Expander<'a> {
    start: &'a Checked<'a>,
    workspace: OnceCell<Workspace>,
    packages: HashMap<PathBuf, Option<Rc<Member>>>,
    parsed: HashMap<String, Rc<Vec<Simple>>>,
    /// The scripts being expanded, by folder and name.
    active: Vec<(PathBuf, String)>,
    calls: usize,
    /// Yarn 2 and later run no pre and post scripts.
    has_hooks: bool,
    out: Explanation,
}

const PARALLEL: Option<&str> = Some("in parallel");

pub fn explain(package: Package, folder: &Checked, name: &str) -> Result<Explanation> {
    let Some(command) = package.scripts.get(name).cloned() else {
        let near = text::nearest(name, package.scripts.keys().map(String::as_str), 12).join(", ");
        let hint = if near.is_empty() {
            "The package has no scripts.".into()
        } else {
            format!("The nearest names are: {near}.")
        };
        return Err(Error::new(format!("there is no script {:?}", text::clip(name, 100)), hint));
    };
    let yarn_version = package.package_manager.as_deref().and_then(|manager| manager.strip_prefix("yarn@"));
    let has_hooks = yarn_version.is_none_or(|version| version.starts_with("1."));
    let member = Member::new(package, &folder.real);
    let mut expander = Expander {
        start: folder,
        workspace: OnceCell::new(),
        packages: HashMap::from([(folder.real.clone(), Some(member.clone()))]),
        parsed: HashMap::new(),
        active: Vec::new(),
        calls: 0,
        has_hooks,
        out: Explanation { name: name.to_owned(), command, ..Explanation::default() },
    };
    let place = Place {
        member: member.clone(),
        script: name.into(),
        folder: folder.real.clone(),
        previous_folder: folder.real.clone(),
        manner: None,
        variables: Vec::new(),
        depth: 0,
    };
    expander.with_hooks(&place, &member, name, &[], has_hooks);
    expander.out.warnings.extend(expander.workspace.into_inner().into_iter().flat_map(|workspace| workspace.warnings));
    Ok(expander.out)
}

impl Expander<'_> {
    fn warn(&mut self, place: &Place, what: impl std::fmt::Display) {
        let warning = text::clip(&format!("{} in {}: {what}", place.script, place.member.label), 400).into_owned();
        if self.out.warnings.len() < MOST_STEPS && !self.out.warnings.contains(&warning) {
            self.out.warnings.push(warning);
        }
    }

    fn workspace(&self) -> &Workspace {
        self.workspace.get_or_init(|| Workspace::around(self.start))
    }

    fn is_spent(&mut self, place: &Place) -> bool {
        self.calls += 1;
        let is_spent = self.calls > MOST_CALLS || self.out.steps.len() >= MOST_STEPS || place.depth > DEEPEST;
        if is_spent && !std::mem::replace(&mut self.out.truncated, true) {
            self.warn(place, "expansion stopped here, at its limit; ask about the later scripts by name");
        }
        is_spent
    }

    /// `arguments` are shell code.
    fn with_hooks(&mut self, caller: &Place, member: &Rc<Member>, name: &str, arguments: &[String], has_hooks: bool) {
        let (pre, post) = (format!("pre{name}"), format!("post{name}"));
        for (script, arguments) in [(&*pre, &[][..]), (name, arguments), (&post, &[])] {
            let Some(command) = member.package.scripts.get(script).filter(|_| has_hooks || script == name) else {
                continue;
            };
            let key = (member.folder.clone(), script.to_owned());
            if let Some(first) = self.active.iter().position(|active| *active == key) {
                let cycle: Vec<_> =
                    self.active[first..].iter().map(|(_, script)| script.as_str()).chain([script]).collect();
                return self.warn(caller, format!("a cycle, which would never end: {}", cycle.join(" → ")));
            }
            let line = arguments.iter().fold(command.clone(), |line, argument| line + " " + argument);
            let place = Place {
                member: member.clone(),
                script: script.to_owned(),
                folder: member.folder.clone(),
                ..caller.clone()
            };
            self.active.push(key);
            self.line(place, &line);
            self.active.pop();
        }
    }

    fn line(&mut self, mut place: Place, line: &str) {
        place.depth += 1;
        if self.is_spent(&place) {
            return;
        }
        let parsed = self.parsed.entry(line.to_owned()).or_insert_with(|| Rc::new(shell::commands(line))).clone();
        let mut shells = HashMap::new();
        for simple in parsed.iter() {
            let ids = &simple.subshells[..];
            let mut shell: Place =
                (0..=ids.len()).rev().find_map(|depth| shells.get(&ids[..depth])).unwrap_or(&place).clone();
            self.command(&mut shell, simple);
            shells.insert(ids, shell);
        }
    }

    fn step(&mut self, place: &Place, command: &str, mut explanation: String) {
        if self.out.steps.len() >= MOST_STEPS && self.is_spent(place) {
            return;
        }
        if !place.variables.is_empty() {
            explanation += &format!(", with {} set", text::clip(&place.variables.join(", "), 200));
        }
        explanation.extend(place.manner.map(|manner| format!(" ({manner})")));
        let (script, package) = (place.script.clone(), place.member.label.clone());
        self.out.steps.push(Step { script, package, command: text::clip(command, 4000).into_owned(), explanation });
    }

    fn command(&mut self, shell: &mut Place, simple: &Simple) {
        if self.out.truncated && self.is_spent(shell) {
            return;
        }
        let mut place = Place { manner: simple.manner.or(shell.manner), ..shell.clone() };
        if let Some(problem) = &simple.problem {
            self.warn(&place, format!("cannot be read as shell code: {problem}"));
            return self.step(&place, &simple.text, "Runs as written".into());
        }
        place.variables.extend_from_slice(&simple.variables);
        let invocation = invocation::classify(&simple.words, &mut place.variables);
        self.check_provided(&place, simple.words.first());
        match invocation {
            Invocation::Tool { words, is_fetched } => {
                if let [cd, .., folder] = &words[..]
                    && cd == "cd"
                {
                    let next = if folder == "-" { shell.previous_folder.clone() } else { shell.folder.join(folder) };
                    shell.previous_folder = std::mem::replace(&mut shell.folder, next);
                }
                self.tool(&place, simple, &words, is_fetched);
            }
            Invocation::Run(run) => self.run(&place, simple, &run),
            Invocation::Lifecycle { run, words, scripts: [before, after] } => {
                let has_scripts = !run.without_hooks && (self.has_hooks || run.manager != "yarn");
                let members = match self.workspace().root.as_ref().filter(|_| run.installs_workspace()) {
                    _ if !has_scripts => Vec::new(),
                    Some(root) => [
                        self.workspace().chosen(&Run { every_member: true, ..run.clone() }, &place.folder),
                        vec![root.clone()],
                    ]
                    .concat(),
                    None => self.members_for(&place, &run),
                };
                self.each_script(&place, &members, before);
                self.tool(&place, simple, &words, false);
                self.each_script(&place, &members, after);
            }
            Invocation::Within(run, words) => {
                let members = self.members_for(&place, &run);
                if members.is_empty() {
                    self.tool(&place, simple, &words, true);
                }
                let inner = Simple {
                    spellings: words.iter().map(|word| simple.spelling(word)).collect(),
                    words,
                    variables: Vec::new(),
                    ..simple.clone()
                };
                for member in members {
                    let mut place =
                        Place { folder: member.folder.clone(), member, depth: place.depth + 1, ..place.clone() };
                    if !self.is_spent(&place) {
                        self.command(&mut place, &inner);
                    }
                }
            }
            Invocation::Several(pieces) => {
                for (piece, is_parallel) in pieces {
                    let place = Place { manner: if is_parallel { PARALLEL } else { place.manner }, ..place.clone() };
                    match piece {
                        Piece::Line(line) => self.line(place, &line),
                        Piece::Scripts(pattern) => self.scripts_matching(&place, &pattern),
                    }
                }
            }
        }
    }

    fn each_script(&mut self, place: &Place, members: &[Rc<Member>], names: &str) {
        for member in members {
            names.split_whitespace().for_each(|name| self.with_hooks(place, member, name, &[], false));
        }
    }

    fn tool(&mut self, place: &Place, simple: &Simple, words: &[String], is_fetched: bool) {
        if let Some(hazard) = tools::hazard(words, &simple.fed_by) {
            self.warn(place, format!("{hazard}: {}", simple.text));
        }
        if !is_fetched {
            self.check_provided(place, words.first());
        }
        self.step(place, &simple.text, tools::explain(words));
    }

    fn check_provided(&mut self, place: &Place, word: Option<&String>) {
        let Some(word) = word.filter(|word| !tools::is_provided(word, place.member.package.all_dependencies())) else {
            return;
        };
        let is_installed = |folder: &Path| {
            let bin = folder.join("node_modules/.bin").join(word);
            bin.exists() && self.start.join(bin).is_ok()
        };
        let in_root =
            |root: &Rc<Member>| tools::is_provided(word, root.package.all_dependencies()) || is_installed(&root.folder);
        if !is_installed(&place.member.folder) && !self.workspace().root.as_ref().is_some_and(in_root) {
            self.warn(place, format!("no dependency provides {word}"));
        }
    }

    /// In `npm-run-all`'s patterns `:` separates, as `/` does in paths. `***` is `concurrently`'s wildcard.
    fn scripts_matching(&mut self, place: &Place, pattern: &str) {
        let words = shlex::split(pattern).unwrap_or_default();
        let Some((pattern, arguments)) = words.split_first() else { return };
        // `concurrently` leaves out the names that have what stands in `(!...)`.
        let (pattern, left_out) =
            pattern.split_once("(!").map_or((&**pattern, None), |(kept, rest)| (kept, rest.strip_suffix(')')));
        let separator = if pattern.contains("***") { ":" } else { "/" };
        let matches = workspace::glob(&pattern.replace("***", "*").replace(':', separator));
        let scripts = &place.member.package.script_order;
        let names: Vec<_> = scripts
            .iter()
            .filter(|name| left_out.is_none_or(|parts| !parts.split('|').any(|part| name.contains(part))))
            .filter(|name| *name == pattern || pattern.contains('*') && matches(&name.replace(':', separator)))
            .collect();
        if names.is_empty() {
            self.warn(place, format!("calls a missing script: {}", pattern.replace("***", "*")));
        }
        let arguments: Vec<_> =
            arguments.iter().filter(|argument| *argument != "--").map(|word| shell::quoted(word)).collect();
        names.into_iter().for_each(|name| self.with_hooks(place, &place.member, name, &arguments, self.has_hooks));
    }

    /// The package that a manager started in `folder` would find.
    fn package_in(&mut self, folder: &Path) -> Option<Rc<Member>> {
        let folder = self.start.join(folder).ok().filter(Checked::is_folder)?;
        let folder = workspace::upwards(&folder).find(|folder| folder.real.join("package.json").exists())?;
        let read = || Some(Member::new(Package::read(&folder.join("package.json").ok()?).ok()?, &folder.real));
        self.packages.entry(folder.real.clone()).or_insert_with(read).clone()
    }

    fn members_for(&mut self, place: &Place, run: &Run) -> Vec<Rc<Member>> {
        let folder = place.folder.join(run.folder.as_deref().unwrap_or("."));
        if !run.chooses_members() {
            return self.package_in(&folder).into_iter().collect();
        }
        // Inside a member, npm's `--workspaces` means that member.
        if run.manager == "npm"
            && run.selectors.is_empty()
            && let Some(here) = self.package_in(&folder)
            && self.workspace().members.iter().any(|member| member.folder == here.folder)
        {
            return vec![here];
        }
        self.workspace().chosen(run, &folder)
    }

    fn run(&mut self, place: &Place, simple: &Simple, run: &Run) {
        if self.is_spent(place) {
            return;
        }
        let members = self.members_for(place, run);
        if run.script == "restart"
            && !members.is_empty()
            && members.iter().all(|member| !member.package.scripts.contains_key("restart"))
        {
            for member in &members {
                for (script, has_hooks) in
                    [("prerestart", false), ("stop", true), ("start", true), ("postrestart", false)]
                {
                    self.with_hooks(place, member, script, &[], has_hooks);
                }
            }
            return;
        }
        let wanted = run.wanted();
        let (having, lacking): (Vec<_>, Vec<_>) =
            members.iter().partition(|member| member.package.script_order.iter().any(|name| wanted(name)));
        let words: Vec<_> = std::iter::once(&run.script).chain(&run.arguments).cloned().collect();
        if run.may_be_tool
            && having.is_empty()
            && lacking.iter().any(|member| tools::is_provided(&run.script, member.package.all_dependencies()))
            && run.script != "test"
        {
            return self.tool(place, simple, &words, false);
        }
        if members.is_empty() {
            self.warn(place, format!("finds no readable package: {}", simple.text));
            return self.step(
                place,
                &simple.text,
                format!("Runs the script {} of a package that was not found", run.script),
            );
        }
        // Only npm minds a package that lacks the script when others have it.
        if !run.if_present && (having.is_empty() || run.manager == "npm") {
            for member in lacking.iter().take(20) {
                self.warn(place, format!("calls a missing script: {} in {}", run.script, member.label));
            }
        }
        if having.is_empty() && !run.if_present {
            self.step(place, &simple.text, format!("Would fail: the script {} was not found", run.script));
        }
        let has_hooks = !run.without_hooks && (self.has_hooks || run.manager != "yarn");
        let arguments: Vec<_> = run.arguments.iter().map(|word| simple.spelling(word)).collect();
        for member in having {
            let names: Vec<_> = member.package.script_order.iter().filter(|name| wanted(name)).collect();
            let place = Place {
                manner: if run.is_parallel || names.len() > 1 { PARALLEL } else { place.manner },
                ..place.clone()
            };
            names.iter().for_each(|name| self.with_hooks(&place, member, name, &arguments, has_hooks));
        }
    }
}
