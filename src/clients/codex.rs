//! What Codex has been told to trust. It skips the rest without a word.

use super::{
    Config, Places,
    hook::InstalledHook,
    table::{Syntax, codex_folder},
};
use crate::{
    disk::paths::real_or_same,
    error::{Error, Result},
};
use data_encoding::HEXLOWER;
use serde::Deserialize;
use serde_json::json;
use sha2::{Digest, Sha256};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

#[derive(Deserialize, Default)]
#[serde(default)]
pub struct Trust {
    projects: BTreeMap<PathBuf, Project>,
    hooks: Hooks,
}

#[derive(Deserialize, Default)]
#[serde(default)]
struct Project {
    trust_level: String,
}

#[derive(Deserialize, Default)]
#[serde(default)]
struct Hooks {
    /// By `FILE:EVENT:GROUP:INDEX`.
    state: BTreeMap<String, HookState>,
}

#[derive(Deserialize)]
struct HookState {
    trusted_hash: Option<String>,
    enabled: Option<bool>,
}

/// How Codex identifies a hook with its usual options.
fn hash_of(hook: &InstalledHook) -> String {
    let handler = json!({"async": false, "command": hook.command, "timeout": 600, "type": "command"});
    let identity = json!({"event_name": "session_start", "hooks": [handler]});
    format!("sha256:{}", HEXLOWER.encode(&Sha256::digest(identity.to_string())))
}

impl Trust {
    pub fn read(places: &Places) -> Self {
        let config = Config::open(&codex_folder(places).join("config.toml"), Syntax::Toml);
        config
            .and_then(|config| config.value())
            .ok()
            .and_then(|value| Self::deserialize(value).ok())
            .unwrap_or_default()
    }

    pub fn check_folder(&self, folder: &Path) -> Result<()> {
        let is_it = |path: &Path| real_or_same(path) == real_or_same(folder);
        if self.projects.iter().any(|(path, project)| is_it(path) && project.trust_level == "trusted") {
            return Ok(());
        }
        let cause = format!("Codex ignores the config in {}, since it does not trust that folder", folder.display());
        Err(Error::new(cause, "Start codex there, and answer its question about trust."))
    }

    /// Says how things stand with a hook of ours in `file`.
    pub fn check_hook(&self, file: &Path, hook: &InstalledHook) -> Result<&'static str> {
        let place = format!(":session_start:{}:{}", hook.group, hook.index.unwrap_or(0));
        let is_its =
            |key: &str| key.strip_suffix(&place).is_some_and(|path| real_or_same(path.as_ref()) == real_or_same(file));
        let state = self.hooks.state.iter().find(|(key, _)| is_its(key)).map(|(_, state)| state);
        match state.filter(|state| state.enabled != Some(false)).and_then(|state| state.trusted_hash.as_ref()) {
            Some(hash) if *hash == hash_of(hook) => Ok("is trusted"),
            // The hash is Codex's own affair, and may be made differently in another version.
            Some(_) => Ok("was trusted, but seems to have changed since: look at /hooks in Codex"),
            None => Err(Error::new(
                format!("Codex skips the hook in {}, since you have not trusted it", file.display()),
                "Type /hooks in Codex, and trust it there.",
            )),
        }
    }
}
