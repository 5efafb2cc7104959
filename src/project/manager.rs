//! The programs that run a package's scripts, and the lock files that give them away.

use std::path::Path;

/// A package manager, or a program that runs scripts as one does.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
pub enum Manager {
    #[default]
    Npm,
    Pnpm,
    Yarn,
    Bun,
    Lerna,
    /// `node --run`.
    Node,
}

impl Manager {
    /// In order of precedence, for a folder with several lock files.
    const ALL: [Self; 6] = [Self::Pnpm, Self::Yarn, Self::Bun, Self::Npm, Self::Lerna, Self::Node];

    pub fn name(self) -> &'static str {
        match self {
            Self::Npm => "npm",
            Self::Pnpm => "pnpm",
            Self::Yarn => "yarn",
            Self::Bun => "bun",
            Self::Lerna => "lerna",
            Self::Node => "node",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|manager| manager.name() == name)
    }

    fn lock_files(self) -> &'static [&'static str] {
        match self {
            Self::Npm => &["package-lock.json", "npm-shrinkwrap.json"],
            Self::Pnpm => &["pnpm-lock.yaml"],
            Self::Yarn => &["yarn.lock"],
            Self::Bun => &["bun.lock", "bun.lockb"],
            Self::Lerna | Self::Node => &[],
        }
    }

    /// The managers that have a lock file in `folder`.
    pub fn locking(folder: &Path) -> Vec<Self> {
        let has_lock_file = |manager: &Self| manager.lock_files().iter().any(|file| folder.join(file).exists());
        Self::ALL.into_iter().filter(has_lock_file).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_manager_is_found_by_its_name() {
        assert_eq!(Manager::ALL.map(|manager| Manager::named(manager.name())), Manager::ALL.map(Some));
    }

    #[test]
    fn lock_files_name_each_manager_once_in_order_of_precedence() {
        let folder = tempfile::tempdir().unwrap();
        for file in ["package-lock.json", "bun.lock", "bun.lockb", "pnpm-lock.yaml"] {
            std::fs::write(folder.path().join(file), "").unwrap();
        }
        assert_eq!(Manager::locking(folder.path()), [Manager::Pnpm, Manager::Bun, Manager::Npm]);
    }
}
