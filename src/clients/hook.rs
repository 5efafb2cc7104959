//! Our start-of-conversation hook in a client's file.

use super::{
    Config, HookStyle,
    json_edit::{Editor, Receipt},
    setup::{Launch, Target, add, child, keys},
};
use crate::error::{Error, Result};
use serde_json::{Value, json};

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

    /// The path of the object that holds our hook's command.
    pub(super) fn find_hook(&self, config: &Config) -> Option<Vec<String>> {
        let (value, ending, top) = (config.value().ok()?, self.hook_ending().join(" "), self.hooks_path());
        let is_ours = |hook: &Value| {
            hook["command"].as_str().is_some_and(|command| command.contains("mcp-memory") && command.ends_with(&ending))
        };
        value["hooks"][&top[1]].as_array()?.iter().enumerate().find_map(|(index, group)| {
            match group["hooks"].as_array() {
                Some(hooks) => {
                    hooks.iter().position(is_ours).map(|inner| child(&child(&child(&top, index), "hooks"), inner))
                }
                None => is_ours(group).then(|| child(&top, index)),
            }
        })
    }

    pub(super) fn put_hook(&self, config: &mut Config, receipt: &mut Receipt, launch: &Launch) -> Result<()> {
        let words = [std::slice::from_ref(&launch.program), &launch.memory_options, &self.hook_ending()].concat();
        let command = Value::from(shell_command(&words, self.client.id != "claude-code")?);
        if let Some(path) = self.find_hook(config) {
            Editor { text: &mut config.text, receipt }.set(&child(&path, "command"), &command);
            return Ok(());
        }
        let hook = if self.is_cursor() {
            json!({"command": command})
        } else {
            json!({"hooks": [{"type": "command", "command": command}]})
        };
        add(config, receipt, &self.hooks_path(), None, &hook)?;
        if self.is_cursor() && config.value()?.get("version").is_none() {
            receipt.created.insert(keys(&["version"]));
            add(config, receipt, &[], Some("version"), &json!(1))?;
        }
        Ok(())
    }

    pub(super) fn remove_hook(&self, config: &mut Config, receipt: &mut Receipt) {
        let Some(mut path) = self.find_hook(config) else { return };
        let mut editor = Editor { text: &mut config.text, receipt };
        if path.len() > 3 && editor.count(&path[..4]) == Some(1) {
            path.truncate(3);
        }
        editor.remove(&path);
        if editor.count(&keys(&["hooks"])).unwrap_or(0) == 0 && editor.receipt.created.remove(&keys(&["version"])) {
            editor.remove(&keys(&["version"]));
        }
    }
}

/// Hooks run through a shell. On Windows that is Git Bash for some clients and PowerShell for others.
fn shell_command(words: &[String], is_powershell: bool) -> Result<String> {
    let is_plain = |word: &str| !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "/:._-".contains(c));
    let quote = |word: &String| {
        let word = if cfg!(windows) { word.replace('\\', "/") } else { word.clone() };
        match is_plain(&word) {
            true => Ok(word),
            // PowerShell takes the typographic single quotes for quotes too.
            false if cfg!(windows) && is_powershell => Ok(format!(
                "'{}'",
                word.chars().flat_map(|c| vec![c; 1 + usize::from("'‘’‚‛".contains(c))]).collect::<String>()
            )),
            false => shlex::try_quote(&word)
                .map(String::from)
                .map_err(|error| Error::new(error.to_string(), "Use another path.")),
        }
    };
    let command = words.iter().map(quote).collect::<Result<Vec<_>>>()?.join(" ");
    Ok(if cfg!(windows) && is_powershell && command.starts_with('\'') { format!("& {command}") } else { command })
}
