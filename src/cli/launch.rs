//! The command that a client's config runs.

use super::settings::Environment;
use crate::{
    clients::Entry,
    disk::{self, paths},
    error::{Error, IoContext, Result},
    git::Repository,
};
use std::path::{Path, PathBuf};

/// The real path of this program.
pub fn own_file() -> Result<PathBuf> {
    std::env::current_exe().and_then(|path| paths::resolve(&path)).cannot("find", "this program".as_ref())
}

/// The file that a shell would start for the bare `name`.
pub fn on_path(name: &Path) -> Option<PathBuf> {
    let folders = std::env::var_os("PATH")?;
    let name = name.with_extension(std::env::consts::EXE_EXTENSION);
    let mut candidates = std::env::split_paths(&folders).map(|folder| folder.join(&name));
    candidates.find(|path| path.is_absolute() && path.is_file())
}

/// This program by the path that it was started with. A package manager's link outlives the version that it leads to.
fn lasting_path() -> Result<PathBuf> {
    let (own, typed) = (own_file()?, PathBuf::from(std::env::args_os().next().unwrap_or_default()));
    let started = if typed.iter().count() > 1 { std::path::absolute(&typed).ok() } else { on_path(&typed) };
    let started = started.and_then(|path| Some(paths::without_dots(path.parent()?).join(path.file_name()?)));
    let is_us = |path: &PathBuf| paths::real_or_same(path) == own && Entry::is_our_program(&path.to_string_lossy());
    Ok(started.filter(is_us).unwrap_or(own))
}

/// Which machines a config is for.
pub enum Audience {
    /// Paths are absolute, so that neither `PATH` nor the working folder matters.
    ThisMachine,
    /// Git tracks the config, so its paths go by the repository and by the home folder.
    EveryClone(Repository),
}

fn as_text(path: &Path) -> Result<String> {
    let text = path.to_str().filter(|_| !paths::is_unexpanded(path)).map(str::to_owned);
    text.ok_or_else(|| Error::new(format!("a config cannot hold the path {}", path.display()), "Use another path."))
}

impl Audience {
    pub fn program(&self) -> Result<String> {
        let Self::ThisMachine = self else { return Ok(super::tree::PROGRAM.to_owned()) };
        let program = as_text(&lasting_path()?)?;
        if !Entry::is_our_program(&program) {
            let cause = format!("{program} has been renamed, so its entry could not be found again");
            return Err(Error::new(cause, "Name it mcp-memory."));
        }
        Ok(program)
    }

    fn spell(&self, path: &Path, home: &Path) -> Result<String> {
        let Self::EveryClone(repository) = self else { return as_text(&paths::without_dots(path)) };
        let real = paths::real_or_same(path);
        let below = |folder: &Path, name: &str| Some(Path::new(name).join(real.strip_prefix(folder).ok()?));
        let portable = below(&repository.worktree, ".").or_else(|| below(&paths::real_or_same(home), "~"));
        let portable = portable.ok_or_else(|| {
            Error::new(
                format!("git tracks this config, and {} exists only on this machine", path.display()),
                "Use a path in the repository or in your home folder, or leave out --local.",
            )
        })?;
        Ok(as_text(portable.components().as_path())?.replace(std::path::MAIN_SEPARATOR, "/"))
    }

    /// The options that choose the notes, the folders and the project.
    pub fn memory_options(&self, environment: &Environment) -> Result<Vec<String>> {
        check_usable(environment)?;
        let file = environment.file.clone()?;
        let given = [
            ("--file", file.as_slice()),
            ("--workspace", environment.workspace.as_slice()),
            ("--root", &environment.roots),
        ];
        let mut options = Vec::new();
        for (flag, paths) in given {
            for path in paths {
                options.extend([flag.to_owned(), self.spell(path, &environment.places.home)?]);
            }
        }
        if matches!(self, Self::EveryClone(_)) && options.iter().any(|word| word.starts_with('.')) {
            options.push("--from-repository".into());
        }
        match &environment.project {
            Some(name) if name.starts_with('-') => options.push(format!("--project={name}")),
            Some(name) => options.extend(["--project".to_owned(), name.clone()]),
            None => {}
        }
        Ok(options)
    }
}

fn check_usable(environment: &Environment) -> Result<()> {
    if let Some(warning) = environment.warnings.first() {
        let hint = "Give real paths. Where the client has a workspace variable, it is added for you.";
        return Err(Error::new(warning, hint));
    }
    if let Some(root) = environment.roots.iter().find(|root| !root.is_dir()) {
        return Err(Error::new(format!("the root {} is not a folder", root.display()), "Create it, or name another."));
    }
    environment.file.iter().flatten().find(|file| file.is_dir()).map_or(Ok(()), |folder| Err(disk::not_a_file(folder)))
}
