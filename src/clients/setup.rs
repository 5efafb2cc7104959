//! Putting our entry and hook into a client's files, and taking them out again.

use super::{
    Client, Config, Entry, Places,
    json_edit::{self, Editor, Receipt},
    table::{Shape, Syntax, WorkspaceVariable},
    toml_splice,
};
use crate::{
    disk::{self, Lock},
    error::{Error, IoContext, Result, retry_races},
};
use serde_json::{Value, json};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

pub const DEFAULT_NAME: &str = "mcp-memory";
pub const WORKSPACE_VARIABLE: &str = "${workspaceFolder}";

/// Which entry of which client.
pub struct Target<'a> {
    pub client: &'static Client,
    pub name: &'a str,
    /// The folder whose project-level files are meant, instead of the user's.
    pub project: Option<PathBuf>,
    pub places: &'a Places,
    pub data_folder: &'a Path,
    pub dry_run: bool,
}

/// How the client should start us.
pub struct Launch {
    pub program: String,
    /// The options that choose the notes file and the project, which the hook shares.
    pub memory_options: Vec<String>,
    pub server_options: Vec<String>,
    pub with_hook: bool,
}

type Receipts = BTreeMap<String, Receipt>;

/// The files being changed, and what is known of earlier changes.
struct Changes {
    configs: Vec<Config>,
    receipts: Receipts,
}

impl Changes {
    fn open(&mut self, path: &Path, syntax: Syntax) -> Result<(&mut Config, &mut Receipt)> {
        let index = match self.configs.iter().position(|config| config.path == path) {
            Some(index) => index,
            None => {
                self.configs.push(Config::open(path, syntax)?);
                self.configs.len() - 1
            }
        };
        let (config, receipt) =
            (&mut self.configs[index], self.receipts.entry(path.to_string_lossy().into_owned()).or_default());
        receipt.created_file |= config.before.is_none();
        Ok((config, receipt))
    }
}

pub(super) fn keys(parts: &[&str]) -> Vec<String> {
    parts.iter().map(|part| part.to_string()).collect()
}

pub(super) fn child(path: &[String], key: impl ToString) -> Vec<String> {
    [path, &[key.to_string()]].concat()
}

pub(super) fn add(
    config: &mut Config,
    receipt: &mut Receipt,
    path: &[String],
    key: Option<&str>,
    value: &Value,
) -> Result<()> {
    Editor { text: &mut config.text, receipt }.add(path, key, value).map_err(|blocked| {
        // The line in the file as it is, without what has been added so far.
        let line = json_edit::line_of(config.before.as_deref().unwrap_or_default(), &blocked);
        let cause = format!("{} line {}: {} has an unexpected type", config.path.display(), line, blocked.join("."));
        Error::new(cause, "The file was left alone. Fix or remove that key.")
    })
}

impl Target<'_> {
    /// Returns the files looked at, changed or not.
    pub fn install(&self, launch: &Launch) -> Result<Vec<Config>> {
        let client = self.client;
        if launch.program.contains(' ') && !client.takes_spaces_in_command {
            let cause = format!("{} cannot start a program whose path has a space: {}", client.title, launch.program);
            return Err(Error::new(cause, "Copy mcp-memory to a folder without spaces, and run `install` from there."));
        }
        if launch.with_hook && client.hook.is_none() {
            return Err(Error::new(
                format!("{} has no start-of-conversation hook", client.title),
                "Leave out --hook. claude-code, codex, cursor and gemini have one.",
            ));
        }
        self.change(|changes| {
            for path in self.files_to_write()? {
                let (config, receipt) = changes.open(&path, client.syntax)?;
                self.put_entry(config, receipt, &self.entry(launch))?;
            }
            let Some((path, syntax)) = self.hook_file_to_write(launch.with_hook) else { return Ok(()) };
            changes.open(&path, syntax).and_then(|(config, receipt)| self.put_hook(config, receipt, launch))
        })
    }

    /// A hook from an earlier install must go on matching the server.
    fn hook_file_to_write(&self, with_hook: bool) -> Option<(PathBuf, Syntax)> {
        self.client.hook_file(self.places, self.project.as_deref()).filter(|(path, syntax)| {
            with_hook || Config::open(path, *syntax).is_ok_and(|config| self.find_hook(&config).is_some())
        })
    }

    /// The files that an install would write.
    pub fn files(&self, with_hook: bool) -> Result<Vec<PathBuf>> {
        let hook_file = self.hook_file_to_write(with_hook).map(|(path, _)| path);
        Ok(self.files_to_write()?.into_iter().chain(hook_file).collect())
    }

    /// Our entry as it is before any change.
    pub fn current_entry(&self) -> Option<Entry> {
        let entries = self
            .files_to_write()
            .ok()?
            .into_iter()
            .flat_map(|path| Config::open(&path, self.client.syntax)?.our_entries(self.client));
        entries.flatten().find(|(name, _)| name == self.name).map(|(_, entry)| entry)
    }

    pub fn uninstall(&self) -> Result<Vec<Config>> {
        self.change(|changes| {
            if let Some((path, syntax)) =
                self.client.hook_file(self.places, self.project.as_deref()).filter(|(path, _)| path.exists())
            {
                let (config, receipt) = changes.open(&path, syntax)?;
                self.remove_hook(config, receipt);
            }
            for path in self.candidates()?.iter().filter(|path| path.exists()) {
                let (config, receipt) = changes.open(path, self.client.syntax)?;
                match self.existing_entry(config)? {
                    Some(_) if config.syntax == Syntax::Toml => {
                        toml_splice::remove(&mut config.text, &self.entry_path())
                    }
                    Some(_) => Editor { text: &mut config.text, receipt }.remove(&self.entry_path()),
                    None => {}
                }
                if self.existing_entry(config)?.is_some() {
                    return Err(Error::new(
                        format!("cannot remove the entry from {} as it is written", path.display()),
                        "Remove it by hand.",
                    ));
                }
            }
            Ok(())
        })
    }

    fn change(&self, plan: impl Fn(&mut Changes) -> Result<()>) -> Result<Vec<Config>> {
        let record = self.data_folder.join("installs.json");
        let _lock = (!self.dry_run).then(|| Lock::wait(&self.data_folder.join("installs.lock"))).transpose()?;
        retry_races(|| {
            let before: Receipts = disk::load_table(&record).unwrap_or_default();
            let mut changes = Changes { configs: Vec::new(), receipts: before.clone() };
            plan(&mut changes)?;
            for config in &changes.configs {
                config.value().map_err(|_| {
                    Error::new(
                        format!("cannot add to {} as it is written", config.path.display()),
                        "Add the entry by hand.",
                    )
                })?;
            }
            for config in changes.configs.iter().filter(|config| config.is_changed() && !self.dry_run) {
                let key = config.path.to_string_lossy();
                if config.text.is_empty() && changes.receipts.remove(&*key).is_some_and(|receipt| receipt.created_file)
                {
                    std::fs::remove_file(disk::paths::real_or_same(&config.path)).cannot("remove", &config.path)?;
                } else {
                    config.save()?;
                }
                changes.receipts.retain(|_, receipt| *receipt != Receipt::default());
                disk::replace(&record, &[&serde_json::to_vec_pretty(&changes.receipts)?], || true)?;
            }
            Ok(changes.configs)
        })
    }

    fn candidates(&self) -> Result<Vec<PathBuf>> {
        Some(self.client.config_files(self.places, self.project.as_deref()))
            .filter(|files| !files.is_empty())
            .ok_or_else(|| {
                Error::new(format!("{} has no project-level config", self.client.title), "Leave out --local.")
            })
    }

    /// One file for each edition of the client that is there, or else the usual one.
    fn files_to_write(&self) -> Result<Vec<PathBuf>> {
        let all = self.candidates()?;
        let editions =
            all.chunk_by(|a, b| a.parent() == b.parent()).filter(|edition| disk::parent(&edition[0]).is_dir());
        let files: Vec<_> =
            editions.map(|edition| edition.iter().find(|file| file.exists()).unwrap_or(&edition[0]).clone()).collect();
        Ok(if files.is_empty() { all[..1].to_vec() } else { files })
    }

    fn entry_path(&self) -> Vec<String> {
        child(&keys(self.client.servers), self.name)
    }

    fn has_workspace_variable(&self) -> bool {
        let variable = self.client.workspace_variable;
        variable == WorkspaceVariable::Everywhere
            || variable == WorkspaceVariable::InProjectFile && self.project.is_some()
    }

    fn entry(&self, launch: &Launch) -> Value {
        let mut arguments = [&keys(&["serve"])[..], &launch.memory_options, &launch.server_options].concat();
        if self.has_workspace_variable() && !arguments.iter().any(|argument| argument == "--workspace") {
            arguments.extend(keys(&["--workspace", WORKSPACE_VARIABLE]));
        }
        let program = &launch.program;
        match self.client.shape {
            Shape::Standard if self.client.syntax == Syntax::Toml => json!({"command": program, "args": arguments}),
            Shape::Standard => json!({"command": program, "args": arguments, "env": {}}),
            Shape::Typed => json!({"type": "stdio", "command": program, "args": arguments, "env": {}}),
            Shape::OpenCode => {
                json!({"type": "local", "command": ([std::slice::from_ref(program), &arguments].concat()), "environment": {}})
            }
        }
    }

    /// Our entry under this name, if there is one. Somebody else's is an error.
    fn existing_entry(&self, config: &Config) -> Result<Option<Value>> {
        let found = config.servers(self.client)?.swap_remove(self.name);
        if found.as_ref().is_none_or(|value| Entry::read(value).is_some_and(|entry| entry.is_ours())) {
            return Ok(found);
        }
        let line = match config.syntax {
            Syntax::Toml => toml_splice::line_of(&config.text, &self.entry_path()),
            _ => json_edit::line_of(&config.text, &self.entry_path()),
        };
        let cause =
            format!("{} line {line}: the entry {:?} belongs to another server", config.path.display(), self.name);
        Err(Error::new(cause, "The file was left alone. Choose another name with --name."))
    }

    fn put_entry(&self, config: &mut Config, receipt: &mut Receipt, entry: &Value) -> Result<()> {
        let path = self.entry_path();
        match self.existing_entry(config)? {
            None if config.syntax == Syntax::Toml => toml_splice::add(&mut config.text, &path, entry),
            None => add(config, receipt, &keys(self.client.servers), Some(self.name), entry)?,
            // What the user or the client added to the entry stays.
            Some(old) => {
                for key in
                    ["command", "args"].into_iter().filter(|key| entry.get(key).is_some_and(|new| *new != old[key]))
                {
                    match config.syntax {
                        Syntax::Toml => toml_splice::set(&mut config.text, &child(&path, key), &entry[key]),
                        _ => Editor { text: &mut config.text, receipt }.set(&child(&path, key), &entry[key]),
                    }
                }
            }
        }
        Ok(())
    }
}
