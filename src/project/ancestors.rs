//! How far up a package manager looks for a manifest or a lock file.

use crate::files::Checked;

/// The folder and those above it, within the sandbox and the repository.
pub fn ancestors<'a>(folder: &Checked<'a>) -> impl Iterator<Item = Checked<'a>> {
    std::iter::successors(folder.join(".").ok(), |folder| {
        let is_top =
            folder.real.join(".git").exists() || folder.real.file_name().is_none_or(|name| name == "node_modules");
        folder.join("..").ok().filter(|_| !is_top)
    })
}
