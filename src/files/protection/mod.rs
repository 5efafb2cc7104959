//! The files inside a root that stay closed or unchangeable.

mod fixed;
mod names;
mod secrecy;

use super::Access;
use crate::{
    disk::{self, paths::real_or_same},
    git::UserSettings,
    secrets,
};
use fixed::Fixed;
use names::Folded;
use secrecy::Secrecy;
use std::{
    fs::File,
    path::{Path, PathBuf},
};

/// How much of a file is searched for credentials when it is opened. Beyond that, what is shown is searched.
pub const SCREENED: usize = 1 << 20;

#[derive(Clone, Default)]
pub struct Protection {
    pub allow_sensitive: bool,
    /// `~/.mcp-memory`.
    pub data_folder: PathBuf,
    /// The notes file in use, and a team server's audit log.
    pub notes: Vec<PathBuf>,
    pub clients: ClientFiles,
    pub git: UserSettings,
}

/// Where MCP clients keep what they run: configs, hooks and plugins.
#[derive(Clone, Default)]
pub struct ClientFiles {
    pub user_files: Vec<PathBuf>,
    pub user_folders: Vec<PathBuf>,
    /// Relative to any folder.
    pub project_files: Vec<&'static str>,
    pub project_folders: &'static [&'static str],
}

/// Why a path is refused.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    Git,
    Ours,
    Sensitive,
    RunsByItself,
    Config,
    Notes,
}

impl Reason {
    pub fn cause(self) -> &'static str {
        match self {
            Self::Git => "is protected: it is git's own data",
            Self::Ours => "is protected: it is mcp-memory's own data",
            Self::Sensitive => "is a sensitive file that may hold credentials",
            Self::RunsByItself => "is a sensitive file: what it holds runs without the user starting it",
            Self::Config => "is protected: it is an MCP client's config, hook or plugin",
            Self::Notes => "is protected: it belongs to the notes in use, or to their audit log",
        }
    }

    pub fn hint(self) -> &'static str {
        match self {
            Self::Git => "Use git for it.",
            Self::Ours | Self::Notes => "Use the note tools.",
            Self::Sensitive => {
                "Ask the user for what you need. They can lift this rule with `serve --allow-sensitive`."
            }
            Self::RunsByItself => "Ask the user to change it. They can lift this rule with `serve --allow-sensitive`.",
            Self::Config => "Ask the user to change it.",
        }
    }
}

/// The rules for one kind of access, with their paths resolved for one call.
pub struct Guard<'a> {
    protection: &'a Protection,
    data_folder: Folded,
    /// Nothing for reading.
    fixed: Option<Fixed<'a>>,
    /// Nothing with `--allow-sensitive`.
    secrecy: Option<Secrecy<'a>>,
}

impl Protection {
    /// `projects` are the folders whose configs and hooks may lead to files with harmless names.
    pub(super) fn guard(&self, access: Access, projects: &[&Path]) -> Guard<'_> {
        Guard {
            protection: self,
            data_folder: Folded::new(&real_or_same(&self.data_folder), true),
            fixed: (access == Access::Write).then(|| Fixed::resolve(self, projects)),
            secrecy: (!self.allow_sensitive).then(|| Secrecy::new(&self.git)),
        }
    }
}

impl Guard<'_> {
    pub fn refusal(&self, path: &Path, is_folder: bool) -> Option<Reason> {
        let folded = Folded::new(path, is_folder);
        if folded.is_git_data() {
            Some(Reason::Git)
        } else if folded.parts.starts_with(&self.data_folder.parts) {
            Some(Reason::Ours)
        } else if let Some(reason) = self.fixed.as_ref().and_then(|fixed| fixed.refusal(&folded)) {
            Some(reason)
        } else {
            self.secrecy.as_ref()?.is_secret_by_name(path, &folded).then_some(Reason::Sensitive)
        }
    }

    /// Whether a walk stays out of the folder at `path`, given that it entered the one above.
    pub fn closes_folder(&self, path: &Path) -> bool {
        // This spares most folders the full check.
        let is_plain = |name: &std::ffi::OsStr| {
            !name.as_encoded_bytes().starts_with(b".")
                && self.data_folder.parts.last().is_some_and(|ours| name.to_string_lossy().to_lowercase() != *ours)
        };
        !path.file_name().is_some_and(is_plain) && self.refusal(path, true).is_some()
    }

    /// Why a symlink may not stand at `path`: it would decide what a protected file below it holds.
    pub fn link_refusal(&self, path: &Path) -> Option<Reason> {
        self.fixed.as_ref()?.link_refusal(&Folded::new(path, true))
    }

    /// Whether the beginning of `file`, which is at `path`, makes it sensitive.
    pub fn hides_file(&self, path: &Path, file: &File) -> bool {
        if self.protection.allow_sensitive {
            return false;
        }
        let length = file.metadata().map_or(SCREENED, |metadata| SCREENED.min(metadata.len() as usize));
        let head = disk::read_range(file, 0, length).unwrap_or_default();
        let text = encoding_rs::UTF_8.decode(&head).0;
        secrets::is_key_file(&text) || self.hides_text(path, &text)
    }

    /// Whether `text`, from the file at `path`, may not be shown.
    pub fn hides_text(&self, path: &Path, text: &str) -> bool {
        self.secrecy.as_ref().is_some_and(|secrecy| secrecy.is_secret_by_text(path, text))
    }
}
