//! From the settings to the [`Context`] of each kind of caller.

use super::settings::Environment;
use crate::{
    cancel::Cancel,
    clients,
    commands::{Caller, Context, CurrentProject, Progress},
    disk::paths::real_or_same,
    error::{Error, Result},
    files::{Protection, Reach, Sandbox, Workspace},
    notes::{Store, Upkeep, projects::Projects},
    storage::Sharing,
    team::Team,
};
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

/// What the user grants a model.
#[derive(Clone)]
pub struct Rights {
    pub allow_sensitive: bool,
    /// Whether the workspace may be written, besides the roots.
    pub writable: bool,
    pub budget: usize,
}

/// Whose notes an HTTP server serves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Served {
    OwnNotes,
    Spaces,
}

impl Environment {
    fn is_default_store(&self) -> bool {
        let is_default = |file: &PathBuf| real_or_same(file) == real_or_same(&self.default_file());
        self.file.as_ref().is_ok_and(|file| file.as_ref().is_none_or(is_default))
    }

    pub fn store(&self, upkeep: Upkeep) -> Result<Arc<Store>> {
        self.space.iter().try_for_each(|space| Team::new(&self.data_folder).check_exists(space))?;
        let file = self.file.clone()?.unwrap_or_else(|| self.default_file());
        let sharing = if self.is_default_store() { Sharing::Personal } else { Sharing::ByLocation };
        Ok(Store::new(file, sharing, &self.data_folder, self.models.clone(), upkeep))
    }

    fn current_project(&self, workspace: Option<&Path>) -> CurrentProject {
        let detected = workspace.map_or(CurrentProject::None, |folder| CurrentProject::Around(folder.to_owned()));
        match self.project.as_deref() {
            Some(".") => detected,
            Some(folder) if Path::new(folder).is_absolute() => CurrentProject::Around(folder.into()),
            Some(name) => CurrentProject::Named(name.to_owned()),
            None if self.is_default_store() => detected,
            None => CurrentProject::None,
        }
    }

    fn protection(&self) -> Protection {
        Protection {
            allow_sensitive: false,
            data_folder: self.data_folder.clone(),
            notes: self.file.iter().flatten().cloned().collect(),
            clients: clients::protected_files(&self.places),
            git: self.git.clone(),
        }
    }

    fn model_sandbox(&self, workspace: Option<PathBuf>, rights: &Rights, protection: Protection) -> Sandbox {
        let workspace = workspace.map(|folder| Workspace { is_project: !self.is_home_or_above(&folder), folder });
        let project = workspace.as_ref().filter(|workspace| workspace.is_project).map(|project| project.folder.clone());
        let roots: Vec<_> = self.roots.iter().cloned().chain(project.clone().filter(|_| rights.writable)).collect();
        Sandbox {
            reach: if roots.is_empty() { Reach::ReadOnly(project) } else { Reach::Writable(roots) },
            workspace,
            protection: Protection { allow_sensitive: rights.allow_sensitive, ..protection },
        }
    }

    fn context(&self, caller: Caller, sandbox: Sandbox, store: Result<Arc<Store>>) -> Context {
        Context {
            caller,
            store,
            project: self.current_project(sandbox.workspace.as_ref().map(|workspace| &*workspace.folder)),
            projects: Some(Projects::new(&self.data_folder, self.git.clone())),
            is_default_store: self.is_default_store(),
            sandbox: Arc::new(sandbox),
            seen: Arc::default(),
            progress: Arc::new(|_, _, _| {}),
            cancel: Cancel::default(),
        }
    }

    pub fn person_context(&self, progress: Progress) -> Context {
        let folder = self.workspace.clone().unwrap_or_else(|| self.current_folder.clone());
        let is_project = !self.roots.is_empty() && (self.workspace.is_some() || self.is_project_folder(&folder));
        let sandbox = Sandbox {
            reach: if self.roots.is_empty() { Reach::Anywhere } else { Reach::Writable(self.roots.clone()) },
            workspace: Some(Workspace { folder, is_project }),
            protection: self.protection(),
        };
        Context { progress, ..self.context(Caller::Person, sandbox, self.store(Upkeep::OnDemand)) }
    }

    /// For a model on this machine.
    pub fn model_context(&self, workspace: Option<PathBuf>, rights: &Rights, store: Result<Arc<Store>>) -> Context {
        let sandbox = self.model_sandbox(workspace, rights, self.protection());
        self.context(Caller::Model { budget: rights.budget }, sandbox, store)
    }

    /// What all callers over HTTP share. The folder that the server started in is none of their business.
    pub fn http_context(&self, rights: &Rights, served: Served, audit_log: Option<PathBuf>) -> Context {
        let mut protection = self.protection();
        protection.notes.extend(audit_log);
        let is_reachable =
            |folder: &PathBuf| self.roots.iter().any(|root| real_or_same(folder).starts_with(real_or_same(root)));
        let sandbox = self.model_sandbox(self.server_workspace().filter(is_reachable), rights, protection);
        let (store, project) = match (served, self.current_project(None)) {
            (Served::Spaces, _) => {
                (Err(Error::new("this request has no space", "Send a token.")), CurrentProject::None)
            }
            (Served::OwnNotes, named @ CurrentProject::Named(_)) => (self.store(Upkeep::Background), named),
            (Served::OwnNotes, _) => (self.store(Upkeep::Background), CurrentProject::None),
        };
        let local = self.context(Caller::Model { budget: rights.budget }, sandbox, store);
        Context { project, projects: None, is_default_store: false, ..local }
    }
}
