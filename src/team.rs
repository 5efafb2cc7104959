//! Who may use the HTTP server: tokens, stored as hashes, and the spaces that they open.

use crate::{
    disk::{self, paths},
    error::{Error, Result},
    format::Stamp,
};
use data_encoding::HEXLOWER;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Grant {
    pub name: String,
    pub space: String,
    pub read_only: bool,
    pub created: String,
}

/// By the hash of the token.
pub type Grants = BTreeMap<String, Grant>;

/// Tokens are 256 random bits, so a plain hash is enough, and comparing hashes leaks nothing through timing.
pub fn hash(token: &str) -> String {
    HEXLOWER.encode(&Sha256::digest(token))
}

pub struct Team {
    pub data_folder: PathBuf,
}

impl Team {
    pub fn new(data_folder: &Path) -> Self {
        Self { data_folder: data_folder.to_owned() }
    }

    pub fn tokens_path(&self) -> PathBuf {
        self.data_folder.join("tokens.json")
    }

    /// Names are in lower case, since two spaces must not be one file on any system.
    pub fn space_path(&self, space: &str) -> Result<PathBuf> {
        let is_allowed = |c: char| c.is_alphanumeric() && !c.is_uppercase() || "-_".contains(c);
        if !(1..=64).contains(&space.len()) || !space.chars().all(is_allowed) || paths::is_windows_alias(space) {
            return Err(Error::usage(
                "space",
                format!("{space:?} cannot name a space"),
                "Use up to 64 lower-case letters, digits, - and _.",
            ));
        }
        Ok(self.data_folder.join("spaces").join(format!("{space}.txt")))
    }

    /// A space comes into being with its first token. A slip in its name must not start another.
    pub fn check_exists(&self, space: &str) -> Result<()> {
        if self.space_path(space)?.exists() || self.grants()?.values().any(|grant| grant.space == space) {
            return Ok(());
        }
        Err(Error::new(
            format!("this machine has no space {space:?}"),
            format!("Spaces are on the team's server. To start one here: mcp-memory token add NAME --space {space}"),
        ))
    }

    pub fn grants(&self) -> Result<Grants> {
        disk::load_table(&self.tokens_path())
    }

    /// Returns the token, which is stored nowhere.
    pub fn add(&self, name: &str, space: &str, read_only: bool) -> Result<String> {
        self.space_path(space)?;
        if !(1..=64).contains(&name.chars().count()) || name.trim() != name || name.contains(char::is_control) {
            return Err(Error::usage("name", "this cannot name a person", "Use 1 to 64 printable characters."));
        }
        let mut secret = [0; 32];
        getrandom::fill(&mut secret)
            .map_err(|error| Error::new(format!("no random numbers: {error}"), "Try again."))?;
        let token = format!("mcpm_{}", HEXLOWER.encode(&secret));
        disk::change_table(&self.tokens_path(), |grants: &mut Grants| {
            if grants.values().any(|grant| grant.name == name) {
                return Err(Error::new(format!("{name} already has a token"), "Revoke it first, or use another name."));
            }
            grants.insert(
                hash(&token),
                Grant { name: name.into(), space: space.into(), read_only, created: Stamp::now().text },
            );
            Ok(token)
        })
    }

    pub fn revoke(&self, name: &str) -> Result<()> {
        disk::change_table(&self.tokens_path(), |grants: &mut Grants| {
            match grants.extract_if(.., |_, grant| grant.name == name).count() {
                0 => Err(Error::new(format!("{name} has no token"), "See `mcp-memory token list`.")),
                _ => Ok(()),
            }
        })
    }
}
