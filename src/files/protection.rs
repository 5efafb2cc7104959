//! The files inside a root that stay closed or unchangeable.

use super::Access;
use crate::{disk::paths::real_or_same, git::Repository};
use std::path::{Path, PathBuf};

pub struct Protection {
    pub allow_sensitive: bool,
    /// `~/.mcp-memory`.
    pub data_folder: PathBuf,
    /// The notes file in use, and a team server's audit log.
    pub notes: Vec<PathBuf>,
    /// The clients' user-level config and hook files.
    pub user_configs: Vec<PathBuf>,
    /// Their project-level ones, relative to any folder.
    pub project_configs: Vec<&'static str>,
}

/// Why a path is refused.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    Git,
    Ours,
    Sensitive,
    Config,
    Notes,
}

impl Reason {
    pub fn explain(self) -> (&'static str, &'static str) {
        match self {
            Self::Git => ("is protected: it is git's own data", "Use git for it."),
            Self::Ours => ("is protected: it is mcp-memory's own data", "Use the note tools."),
            Self::Sensitive => (
                "is a sensitive file that may hold credentials",
                "Ask the user for what you need. They can lift this rule with `serve --allow-sensitive`.",
            ),
            Self::Config => ("is protected: it is an MCP client's config or hook file", "Ask the user to change it."),
            Self::Notes => {
                ("is protected: it belongs to the notes in use, or to their audit log", "Use the note tools.")
            }
        }
    }
}

/// A name as the most lenient file system reads it: any case, no trailing dots or spaces, no stream.
fn folded(name: &std::ffi::OsStr) -> String {
    let name = name.to_string_lossy();
    name.split(':').next().unwrap_or_default().trim_end_matches(['.', ' ']).to_lowercase()
}

fn parts(path: &Path) -> Vec<String> {
    path.iter().map(folded).collect()
}

fn is_sensitive_file(name: &str) -> bool {
    let is_sample =
        || name.split(['.', '-', '_']).any(|part| ["example", "sample", "template", "tmpl", "dist"].contains(&part));
    let is_ssh_key = ["id_rsa", "id_dsa", "id_ecdsa", "id_ed25519"].iter().any(|key| name.starts_with(key))
        && (!name.contains('.') || [".bak", ".old", ".txt"].iter().any(|copy| name.ends_with(copy)));
    let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
    [".env", ".npmrc", ".netrc", "_netrc", ".git-credentials", ".pypirc", ".pgpass"].contains(&name)
        || name.starts_with(".env.") && !is_sample()
        || is_ssh_key
        || ["pem", "key", "p8", "p12", "pfx", "ppk", "jks", "keystore"].contains(&extension)
}

/// Whether a file is a private key, whatever its name. `read` gives so many of its first bytes.
pub fn is_private_key(read: impl Fn(usize) -> Vec<u8>) -> bool {
    let decoded = |length| encoding_rs::UTF_8.decode(&read(length)).0.into_owned();
    let head = decoded(8 << 10);
    if !head.contains("-----BEGIN ") {
        return head.starts_with("PuTTY-User-Key-File");
    }
    // A key may follow a title or many certificates. Code that merely quotes one is mostly other text.
    let text = decoded(1 << 20);
    let is_encoded = |line: &&str| {
        line.starts_with("-----") || line.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+/=".contains(&byte))
    };
    let encoded: usize = text.lines().map(str::trim).filter(is_encoded).map(str::len).sum();
    let is_pem = 2 * encoded > text.len()
        || ["-----BEGIN ", "Bag Attributes"].iter().any(|start| text.trim_start().starts_with(start));
    let is_service_account = head.trim_start().starts_with('{') && head.contains("\"private_key\"");
    (is_pem || is_service_account)
        && ["PRIVATE KEY-----", "PRIVATE KEY BLOCK-----"].iter().any(|mark| text.contains(mark))
}

/// The rules, with their paths resolved for one call.
pub struct Guard<'a> {
    protection: &'a Protection,
    pub data_folder: PathBuf,
    unchangeable: Vec<(Vec<String>, Reason)>,
}

impl Protection {
    /// `projects` are the folders whose configs may be symlinks to files with harmless names.
    pub(super) fn guard<'a>(&'a self, access: Access, projects: &[&Path]) -> Guard<'a> {
        let mut unchangeable = Vec::new();
        if access == Access::Write {
            let local =
                projects.iter().flat_map(|folder| self.project_configs.iter().map(|config| folder.join(config)));
            let linked = local.filter(|config| config.is_symlink() || config.parent().is_some_and(Path::is_symlink));
            let git = projects
                .iter()
                .filter_map(|folder| Repository::at(folder))
                .map(|found| (found.common_dir, Reason::Git));
            let configs = self.user_configs.iter().cloned().chain(linked).map(|path| (path, Reason::Config)).chain(git);
            let sides = self.notes.iter().flat_map(|notes| crate::notes::side_files(&real_or_same(notes)));
            for (path, reason) in
                configs.chain(sides.chain(self.notes.iter().cloned()).map(|path| (path, Reason::Notes)))
            {
                unchangeable.extend([(parts(&real_or_same(&path)), reason), (parts(&path), reason)]);
            }
        }
        Guard { protection: self, data_folder: real_or_same(&self.data_folder), unchangeable }
    }
}

impl Guard<'_> {
    /// Why an entry of this name is closed, given that its folder is not.
    pub fn closed_name(&self, name: &std::ffi::OsStr, is_folder: bool) -> Option<Reason> {
        let name = folded(name);
        let is_sensitive =
            [".ssh", ".aws", ".gnupg"].contains(&name.as_str()) || !is_folder && is_sensitive_file(&name);
        if name == ".git" {
            Some(Reason::Git)
        } else {
            (is_sensitive && !self.protection.allow_sensitive).then_some(Reason::Sensitive)
        }
    }

    pub fn refusal(&self, path: &Path, is_folder: bool, access: Access) -> Option<Reason> {
        let count = path.iter().count();
        let closed = path.iter().enumerate().find_map(|(at, name)| self.closed_name(name, is_folder || at + 1 < count));
        let parts = parts(path);
        let closed = closed.or(parts.starts_with(&self::parts(&self.data_folder)).then_some(Reason::Ours));
        if closed.is_some() || access == Access::Read {
            return closed;
        }
        let is_config = |config: &&str| parts.ends_with(&self::parts(Path::new(config)));
        let fixed = self.unchangeable.iter().find(|(fixed, _)| parts.starts_with(fixed)).map(|(_, reason)| *reason);
        fixed.or(self.protection.project_configs.iter().any(is_config).then_some(Reason::Config))
    }

    /// Why a symlink may not stand at `path`: it would decide what a protected file below it holds.
    pub fn link_refusal(&self, path: &Path) -> Option<Reason> {
        let parts = parts(path);
        let leads_to_config = |config: &&str| {
            Path::new(config)
                .ancestors()
                .any(|folder| folder.iter().next().is_some() && parts.ends_with(&self::parts(folder)))
        };
        let fixed = self.unchangeable.iter().find(|(fixed, _)| fixed.starts_with(&parts)).map(|(_, reason)| *reason);
        fixed.or(self.protection.project_configs.iter().any(leads_to_config).then_some(Reason::Config))
    }
}
