//! Our start-of-conversation hook in a client's file.

use super::{
    Config, Entry, HookStyle,
    json_edit::{Editor, Receipt},
    setup::{Launch, Target, add, child, keys},
};
use crate::error::{Error, Result};
use serde::Deserialize;
use serde_json::{Value, json};

/// A hook of ours in a config.
pub struct InstalledHook {
    event: &'static str,
    pub(super) group: usize,
    /// Nothing where the client has no groups.
    pub(super) index: Option<usize>,
    pub(super) command: String,
    /// The program and its arguments.
    pub words: Vec<String>,
}

#[derive(Deserialize)]
struct Written {
    command: String,
    /// With these, no shell reads the command.
    args: Option<Vec<String>>,
}

impl InstalledHook {
    fn read(value: &Value, event: &'static str, group: usize, index: Option<usize>) -> Option<Self> {
        let Written { command, args } = Written::deserialize(value).ok()?;
        let words = match args {
            Some(arguments) => [vec![command.clone()], arguments].concat(),
            None => shlex::split(command.trim_prefix("& "))?,
        };
        words.iter().any(|word| Entry::is_our_program(word)).then_some(Self { event, group, index, command, words })
    }

    fn group_path(&self) -> Vec<String> {
        child(&keys(&["hooks", self.event]), self.group)
    }

    fn path(&self) -> Vec<String> {
        self.index.map_or_else(|| self.group_path(), |index| child(&child(&self.group_path(), "hooks"), index))
    }
}

impl Config {
    pub fn our_hooks(&self) -> Vec<InstalledHook> {
        let (value, mut found) = (self.value().unwrap_or_default(), Vec::new());
        for event in ["SessionStart", "sessionStart"] {
            for (number, group) in value["hooks"][event].as_array().into_iter().flatten().enumerate() {
                found.extend(InstalledHook::read(group, event, number, None));
                let hooks = group["hooks"].as_array().into_iter().flatten().enumerate();
                found.extend(hooks.filter_map(|(index, hook)| InstalledHook::read(hook, event, number, Some(index))));
            }
        }
        found
    }
}

impl Target<'_> {
    fn is_cursor(&self) -> bool {
        self.client.hook.as_ref().is_some_and(|hook| hook.style == HookStyle::Cursor)
    }

    fn hooks_path(&self) -> Vec<String> {
        keys(&["hooks", if self.is_cursor() { "sessionStart" } else { "SessionStart" }])
    }

    /// How our hook's command ends, which tells it from other hooks and from those of our other entries.
    fn hook_ending(&self) -> Vec<String> {
        keys(&["note", "brief", "--hook", self.client.id, "--name", self.name])
    }

    pub(super) fn find_hook(&self, config: &Config) -> Option<InstalledHook> {
        config.our_hooks().into_iter().find(|hook| hook.words.ends_with(&self.hook_ending()))
    }

    /// The fields that say what to run. On Windows, Claude Code's shell depends on what is installed, so it gets none.
    fn hook_command(&self, launch: &Launch) -> Result<Vec<(&'static str, Value)>> {
        let arguments = [&launch.memory_options[..], &self.hook_ending()].concat();
        if cfg!(windows) && self.client.id == "claude-code" {
            return Ok(vec![("command", json!(launch.program)), ("args", json!(arguments))]);
        }
        Ok(vec![("command", shell_command(&[vec![launch.program.clone()], arguments].concat())?.into())])
    }

    pub(super) fn put_hook(&self, config: &mut Config, receipt: &mut Receipt, launch: &Launch) -> Result<()> {
        let fields = self.hook_command(launch)?;
        if let Some(path) = self.find_hook(config).map(|hook| hook.path()) {
            for (key, value) in &fields {
                let mut editor = Editor { text: &mut config.text, receipt };
                match editor.count(&child(&path, key)) {
                    Some(_) => editor.set(&child(&path, key), value),
                    None => add(config, receipt, &path, Some(key), value)?,
                }
            }
            return Ok(());
        }
        let hook = if self.is_cursor() {
            Value::from_iter(fields)
        } else {
            json!({"hooks": [Value::from_iter([("type", json!("command"))].into_iter().chain(fields))]})
        };
        add(config, receipt, &self.hooks_path(), None, &hook)?;
        if self.is_cursor() && config.value()?.get("version").is_none() {
            receipt.created.insert(keys(&["version"]));
            add(config, receipt, &[], Some("version"), &json!(1))?;
        }
        Ok(())
    }

    pub(super) fn remove_hook(&self, config: &mut Config, receipt: &mut Receipt) {
        let Some(hook) = self.find_hook(config) else { return };
        let mut editor = Editor { text: &mut config.text, receipt };
        let has_company = editor.count(&child(&hook.group_path(), "hooks")).is_some_and(|count| count > 1);
        editor.remove(&if has_company { hook.path() } else { hook.group_path() });
        if editor.count(&keys(&["hooks"])).unwrap_or(0) == 0 && editor.receipt.created.remove(&keys(&["version"])) {
            editor.remove(&keys(&["version"]));
        }
    }
}

/// Hooks run through a shell. On Windows that is PowerShell.
fn shell_command(words: &[String]) -> Result<String> {
    let is_plain = |word: &str| !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "/:._-".contains(c));
    let quote = |word: &String| {
        let word = if cfg!(windows) { word.replace('\\', "/") } else { word.clone() };
        match is_plain(&word) {
            true => Ok(word),
            // PowerShell takes the typographic single quotes for quotes too.
            false if cfg!(windows) => Ok(format!(
                "'{}'",
                word.chars().flat_map(|c| vec![c; 1 + usize::from("'‘’‚‛".contains(c))]).collect::<String>()
            )),
            false => shlex::try_quote(&word)
                .map(String::from)
                .map_err(|error| Error::new(error.to_string(), "Use another path.")),
        }
    };
    let command = words.iter().map(quote).collect::<Result<Vec<_>>>()?.join(" ");
    Ok(if cfg!(windows) && command.starts_with('\'') { format!("& {command}") } else { command })
}
