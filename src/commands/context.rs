//! Everything that a command may use, built once by the front end.

use super::Caller;
use crate::{
    cancel::Cancel,
    disk::paths,
    error::{Error, Result},
    files::{Access, Checked, Sandbox, Seen},
    notes::{
        Memory, Store,
        projects::{self, Projects, Purpose},
        valid,
    },
};
use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::Arc,
};

/// Told what is being done, how much of it is done, and how much there is.
pub type Progress = Arc<dyn Fn(&str, u64, u64) + Send + Sync>;

#[derive(Clone)]
pub enum CurrentProject {
    None,
    Named(String),
    /// That of the repository around this folder, looked up on each call.
    Around(PathBuf),
}

#[derive(Clone)]
pub struct Context {
    pub caller: Caller,
    /// An error if the notes file's setting is unusable. The other commands work regardless.
    pub store: Result<Arc<Store>>,
    pub project: CurrentProject,
    /// Nothing over HTTP, where this machine's repositories are not the caller's business.
    pub projects: Option<Projects>,
    pub is_default_store: bool,
    pub sandbox: Arc<Sandbox>,
    pub seen: Arc<Seen>,
    pub progress: Progress,
    pub cancel: Cancel,
}

impl Context {
    pub fn memory(&self) -> Result<Memory<'_>> {
        let store = self.store.as_ref().map_err(Error::clone)?;
        Ok(Memory { store, author: self.caller.author(), cancel: &self.cancel })
    }

    pub(super) fn readable(&self, path: Option<&Path>) -> Result<Checked<'_>> {
        Ok(self.sandbox.check(path.unwrap_or(".".as_ref()), Access::Read)?.until(&self.cancel))
    }

    pub(super) fn writable(&self, path: &Path) -> Result<Checked<'_>> {
        Ok(self.sandbox.check(path, Access::Write)?.until(&self.cancel))
    }

    /// Refuses a change that adds about `bytes` to a space that is full.
    pub(super) fn check_quota(&self, bytes: usize) -> Result<()> {
        let Caller::Member { quota, .. } = self.caller else { return Ok(()) };
        self.memory()?.check_room(bytes as u64, quota)
    }

    fn detect(&self, folder: &Path, purpose: Purpose) -> Result<Option<String>> {
        let memory = self.memory().ok().filter(|_| self.is_default_store);
        self.projects.as_ref().map_or(Ok(None), |projects| projects.detect(folder, purpose, memory.as_ref()))
    }

    pub fn current_project(&self) -> Result<Option<String>> {
        self.current_project_for(Purpose::Reading)
    }

    fn current_project_for(&self, purpose: Purpose) -> Result<Option<String>> {
        match &self.project {
            CurrentProject::None => Ok(None),
            CurrentProject::Named(name) => {
                Ok(projects::named(name, &self.recorded_projects()?)?.or_else(|| Some(name.clone())))
            }
            CurrentProject::Around(folder) => self.detect(folder, purpose),
        }
    }

    fn recorded_projects(&self) -> Result<BTreeSet<String>> {
        let mut known = self.memory()?.project_names()?;
        if let Some(projects) = self.projects.as_ref().filter(|_| self.is_default_store) {
            known.extend(projects.names());
        }
        Ok(known)
    }

    pub(super) fn known_projects(&self) -> Result<BTreeSet<String>> {
        let mut known = self.recorded_projects()?;
        // At the terminal, `--project` is both the setting and the parameter, and must not vouch for itself.
        if !self.caller.is_person() || !matches!(self.project, CurrentProject::Named(_)) {
            known.extend(self.current_project()?);
        }
        Ok(known)
    }

    /// The project that a `project` parameter means; without one, the current project.
    pub fn project(&self, wanted: Option<&str>, purpose: Purpose) -> Result<Option<String>> {
        let Some(wanted) = wanted.map(str::trim).filter(|wanted| !wanted.is_empty()) else {
            return self.current_project_for(purpose);
        };
        let path = Path::new(wanted);
        let is_path = path.has_root()
            || wanted.get(1..3).is_some_and(|rest| rest == ":\\" || rest == ":/")
            || [".", "..", "~"].iter().any(|first| path.starts_with(first));
        if paths::is_unexpanded(path) || is_path && self.projects.is_none() {
            return Err(Error::usage(
                "project",
                "this is not a project's name, or a path that can be used here",
                "Give the name.",
            ));
        }
        if is_path {
            let workspace = self.sandbox.workspace.as_ref().map_or(Path::new(""), |workspace| &workspace.folder);
            let folder = workspace.join(paths::expand_home(path, self.sandbox.home()));
            if !folder.is_absolute() || !folder.exists() {
                return Err(Error::new(
                    "the project's folder was not found",
                    "Give its absolute path, or the project's name.",
                ));
            }
            return self.detect(&folder, purpose);
        }
        let known = self.known_projects()?;
        match projects::named(wanted, &known)? {
            Some(name) => Ok(Some(name)),
            None if purpose == Purpose::Saving => valid::name(wanted).map(Some),
            None => Err(projects::unknown(wanted, &known)),
        }
    }

    /// Where a note goes: nothing means that it is global.
    pub(super) fn destination(&self, project: Option<&str>, global: bool) -> Result<Option<String>> {
        match project {
            Some(name) if global && !name.is_empty() => {
                Err(Error::usage("global", "a note is either global or in a project", "Drop `global` or `project`."))
            }
            _ if global => self.current_project().map(|_| None),
            _ => self.project(project, Purpose::Saving),
        }
    }
}
