//! A package manager's command line.

use super::{manager::Manager, selection::Selection, words::is_among};
use grep_matcher::Matcher;
use grep_regex::RegexMatcherBuilder;

/// What the managers do themselves, and so cannot be a script's name without `run`.
const BUILT_IN: &str = "add audit bin cache ci config create dedupe deploy env fetch i import info init install licenses link \
    list login logout ls outdated pack patch pm prune publish rebuild remove rm root set setup store unlink uninstall \
    unpublish up update upgrade version why";
const FLAGS_WITH_VALUE: &str = "--prefix --dir --cwd -C --workspace --filter --filter-prod -F --include --exclude --from --loglevel --reporter \
    --workspace-concurrency --jobs -j --script-shell --scope --ignore --concurrency --package --registry \
    --access --tag --otp --omit --preid --message -m --pack-destination --publish-branch";

/// A call of a script, or of one of its own commands, through a package manager.
#[derive(Default)]
pub struct Run {
    pub manager: Manager,
    pub script: String,
    pub arguments: Vec<String>,
    pub folder: Option<String>,
    pub selection: Selection,
    pub ignores_workspace: bool,
    pub if_present: bool,
    pub without_hooks: bool,
    /// With no `run`, the name may also be a program's.
    pub may_be_tool: bool,
    pub is_parallel: bool,
    /// `script` is one of the manager's own commands.
    pub is_built_in: bool,
}

/// The package's scripts that one of a manager's own commands runs around its work.
#[derive(Clone, Copy)]
pub struct LifecycleScripts {
    pub before: &'static [&'static str],
    pub after: &'static [&'static str],
}

pub fn is_exec(manager: Manager, subcommand: &str) -> bool {
    match subcommand {
        "exec" | "dlx" => true,
        "x" => matches!(manager, Manager::Npm | Manager::Bun),
        _ => false,
    }
}

/// `-w` names a workspace for npm, and means the root for pnpm.
pub fn flags_with_value(manager: Manager) -> String {
    if manager == Manager::Npm { format!("{FLAGS_WITH_VALUE} -w") } else { FLAGS_WITH_VALUE.to_owned() }
}

fn is_built_in(manager: Manager, subcommand: &str) -> bool {
    match manager {
        // These never take a script's name without `run`.
        Manager::Npm | Manager::Lerna => true,
        Manager::Bun if is_among(subcommand, "test build") => true,
        _ => is_among(subcommand, BUILT_IN) || is_exec(manager, subcommand),
    }
}

/// Yarn's `--topological`, or its `-t` alone or in a cluster such as `-pt`.
fn is_topological(flag: &str) -> bool {
    flag.starts_with("--topological") || !flag.starts_with("--") && flag.contains('t')
}

impl Run {
    /// Reads the words after the manager's name. Nothing if they name no script and no command.
    pub fn parse(manager: Manager, words: &[String]) -> Option<Self> {
        let selection = Selection {
            every_member: manager == Manager::Lerna,
            dependencies_first: !matches!(manager, Manager::Npm | Manager::Yarn),
            ..Selection::default()
        };
        let mut run = Self { manager, selection, ..Self::default() };
        let mut said_run = false;
        let mut words = words.iter();
        while let Some(word) = words.next() {
            match word.as_str() {
                "--" => run.arguments.extend(words.by_ref().cloned()),
                _ if run.passes_on(word) => run.arguments.push(word.clone()),
                flag if flag.starts_with('-') => match flag.split_once('=') {
                    Some((flag, value)) => run.take_flag(flag, Some(value.to_owned())),
                    None if is_among(flag, &flags_with_value(manager)) => run.take_flag(flag, words.next().cloned()),
                    None => run.take_flag(flag, None),
                },
                _ if said_run => run.script.clone_from(word),
                "run" | "run-script" | "rum" | "urn" => said_run = true,
                "workspace" if manager == Manager::Yarn => run.selection.selectors.push(words.next()?.clone()),
                subcommand => run.take_subcommand(subcommand),
            }
        }
        if manager == Manager::Yarn && run.script.is_empty() && !said_run {
            run.take_subcommand("install");
        }
        run.may_be_tool = match manager {
            Manager::Yarn | Manager::Bun => true,
            Manager::Pnpm => !said_run,
            Manager::Npm | Manager::Lerna | Manager::Node => false,
        };
        (!run.script.is_empty()).then_some(run)
    }

    /// npm and Lerna read their flags anywhere; the others pass on all that follows a script.
    fn passes_on(&self, word: &str) -> bool {
        let reads_flags_anywhere = self.is_built_in || matches!(self.manager, Manager::Npm | Manager::Lerna);
        let is_own_flag = word.starts_with('-') && reads_flags_anywhere;
        !self.script.is_empty() && !is_own_flag
    }

    fn take_flag(&mut self, flag: &str, value: Option<String>) {
        let selection = &mut self.selection;
        match (flag, value) {
            (_, Some(value)) if value == "false" => {}
            ("--prefix" | "--dir" | "--cwd" | "-C", folder) => self.folder = folder,
            ("-w" | "--workspace" | "--filter" | "--filter-prod" | "-F" | "--include" | "--scope", Some(selector)) => {
                selection.selectors.push(selector)
            }
            ("--exclude" | "--ignore", Some(selector)) => selection.selectors.push(format!("!{selector}")),
            ("--workspaces" | "-ws" | "--ws" | "-r" | "--recursive", _) => selection.every_member = true,
            ("--include-workspace-root" | "-iwr" | "-w" | "--workspace-root" | "-T" | "--top-level", _) => {
                selection.with_root = true
            }
            ("--if-present", _) => self.if_present = true,
            ("--ignore-scripts" | "--package-lock-only" | "--lockfile-only", _) => self.without_hooks = true,
            ("-v" | "--version" | "-h" | "--help", _) => self.without_hooks = true,
            ("--parallel", _) => {
                self.is_parallel = true;
                selection.every_member = self.manager != Manager::Npm;
                selection.dependencies_first = false;
            }
            ("--ignore-workspace", _) => self.ignores_workspace = true,
            ("--reverse", _) => selection.is_reversed = true,
            ("--no-sort", _) => selection.dependencies_first = false,
            _ if self.manager == Manager::Yarn && selection.every_member && is_topological(flag) => {
                selection.dependencies_first = true
            }
            _ => {}
        }
    }

    fn take_subcommand(&mut self, word: &str) {
        match word {
            "workspaces" | "foreach" | "recursive" if self.manager != Manager::Npm => {
                self.selection.every_member = true
            }
            "m" | "multi" if self.manager == Manager::Pnpm => self.selection.every_member = true,
            "test" | "t" | "tst" if self.manager != Manager::Bun => self.script = "test".into(),
            "start" | "stop" | "restart" => self.script = word.into(),
            _ => {
                self.script = word.into();
                self.is_built_in |= is_built_in(self.manager, word);
            }
        }
    }

    /// pnpm installs the whole workspace, wherever in it it is run.
    pub fn installs_workspace(&self) -> bool {
        self.manager == Manager::Pnpm
            && is_among(&self.script, "install i")
            && !self.selection.chooses_members()
            && !self.ignores_workspace
    }

    /// A test for the scripts that are meant. pnpm also takes a `/regex/`.
    pub fn script_matcher(&self) -> impl Fn(&str) -> bool {
        let pattern = self.script.strip_circumfix('/', '/').filter(|_| self.manager == Manager::Pnpm);
        let regex = pattern.and_then(|pattern| RegexMatcherBuilder::new().size_limit(1 << 16).build(pattern).ok());
        move |name| {
            name == self.script || regex.as_ref().is_some_and(|regex| regex.is_match(name.as_bytes()) == Ok(true))
        }
    }

    pub fn lifecycle_scripts(&self) -> Option<LifecycleScripts> {
        // An operand is another package, except that `version` needs one to change anything.
        let has_operand = self.arguments.iter().any(|word| !is_among(word, ". ./"));
        Some(match self.script.as_str() {
            _ if self.manager == Manager::Lerna => return None,
            "publish" if !has_operand => LifecycleScripts {
                before: &["prepublishOnly", "prepack", "prepare", "postpack"],
                after: &["publish", "postpublish"],
            },
            "pack" if !has_operand => LifecycleScripts { before: &["prepack", "prepare"], after: &["postpack"] },
            "version" if has_operand => {
                LifecycleScripts { before: &["preversion"], after: &["version", "postversion"] }
            }
            "install" | "i" | "ci" if !has_operand => LifecycleScripts {
                before: &["preinstall"],
                after: &["install", "postinstall", "prepublish", "preprepare", "prepare", "postprepare"],
            },
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::project::words::split;

    fn parsed(line: &str) -> Run {
        let words = split(line);
        Run::parse(Manager::named(&words[0]).unwrap(), &words[1..]).unwrap()
    }

    #[test]
    fn npm_reads_its_flags_after_the_script() {
        assert!(parsed("npm run build --if-present").if_present);
    }

    #[test]
    fn pnpm_passes_on_the_flags_after_the_script() {
        assert_eq!(parsed("pnpm run build --if-present").arguments, ["--if-present"]);
    }

    #[test]
    fn a_flag_set_to_false_is_ignored() {
        assert!(!parsed("npm run build --workspaces=false").selection.every_member);
    }

    #[test]
    fn w_names_a_member_for_npm_and_the_root_for_pnpm() {
        assert_eq!(parsed("npm -w web run build").selection.selectors, ["web"]);
        assert!(parsed("pnpm -w build").selection.with_root);
    }

    #[test]
    fn yarn_alone_installs() {
        let run = parsed("yarn");
        assert_eq!(run.script, "install");
        assert!(run.is_built_in);
    }

    #[test]
    fn yarn_sorts_by_dependencies_only_when_asked() {
        assert!(!parsed("yarn workspaces foreach -p run build").selection.dependencies_first);
        assert!(parsed("yarn workspaces foreach -pt run build").selection.dependencies_first);
    }

    #[test]
    fn only_bun_has_its_own_test_command() {
        assert!(parsed("bun test").is_built_in);
        assert!(!parsed("npm test").is_built_in);
    }

    #[test]
    fn only_pnpm_takes_a_regex_for_a_script() {
        assert!(parsed("pnpm run /^b:/").script_matcher()("b:a"));
        assert!(!parsed("npm run /^b:/").script_matcher()("b:a"));
    }

    #[test]
    fn installing_another_package_runs_no_lifecycle_scripts() {
        assert!(parsed("npm install").lifecycle_scripts().is_some());
        assert!(parsed("npm install left-pad").lifecycle_scripts().is_none());
    }
}
