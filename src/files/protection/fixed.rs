//! What a model may read but not change: whatever a client, git or a shell runs, and the notes in use.

use super::{
    Protection, Reason,
    names::{Folded, START_UP_FILES},
};
use crate::{
    disk::{SideFiles, paths::real_or_same},
    git::{Config, Repository},
};
use std::path::{Path, PathBuf};

/// Files and folders that may be symlinks to ones with harmless names, or hold such links.
const OFTEN_LINKED: [&str; 5] = [".husky", ".vscode/tasks.json", ".vscode/settings.json", ".envrc", ".gitconfig"];

/// A file, or a folder with all that is in it.
struct Place {
    parts: Vec<String>,
    reason: Reason,
    is_client_folder: bool,
}

pub struct Fixed<'a> {
    protection: &'a Protection,
    places: Vec<Place>,
}

/// Inside a client's folder, what the client does not run: instructions, and checkouts of projects.
fn is_harmless(below: &[String]) -> bool {
    match below {
        [name] if name.ends_with(".md") => true,
        [folder, ..] => ["rules", "plans", "worktrees"].contains(&folder.as_str()),
        [] => false,
    }
}

/// `path` if it is a symlink, and the symlinks in it.
fn links_at(path: &Path) -> Vec<PathBuf> {
    let entries = path.read_dir().into_iter().flatten().flatten();
    let inside =
        entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_symlink())).map(|entry| entry.path());
    inside.chain(path.is_symlink().then(|| path.to_owned())).collect()
}

impl<'a> Fixed<'a> {
    pub fn resolve(protection: &'a Protection, projects: &[&Path]) -> Self {
        let mut fixed = Self { protection, places: Vec::new() };
        for notes in &protection.notes {
            fixed.add([notes.clone()].into_iter().chain(SideFiles::of(&real_or_same(notes)).all()), Reason::Notes);
        }
        fixed.add(protection.clients.user_files.iter().cloned(), Reason::Config);
        protection.clients.user_folders.iter().for_each(|folder| fixed.add_client_folder(folder));
        projects.iter().for_each(|folder| fixed.add_project(folder));
        let start_up = START_UP_FILES.split_ascii_whitespace().chain(OFTEN_LINKED);
        fixed.add(start_up.flat_map(|name| links_at(&protection.git.home.join(name))), Reason::RunsByItself);
        fixed
    }

    fn add_place(&mut self, path: &Path, reason: Reason, is_client_folder: bool) {
        for spelling in [path, &real_or_same(path)] {
            self.places.push(Place { parts: Folded::file(spelling).parts, reason, is_client_folder });
        }
    }

    fn add(&mut self, paths: impl IntoIterator<Item = PathBuf>, reason: Reason) {
        paths.into_iter().for_each(|path| self.add_place(&path, reason, false));
    }

    fn add_client_folder(&mut self, folder: &Path) {
        self.add_place(folder, Reason::Config, true);
        self.add(["hooks", "plugin", "plugins"].iter().flat_map(|name| links_at(&folder.join(name))), Reason::Config);
    }

    fn add_project(&mut self, folder: &Path) {
        let clients = &self.protection.clients;
        let configs = clients.project_files.iter().map(|file| folder.join(file));
        self.add(
            configs.filter(|file| file.is_symlink() || file.parent().is_some_and(Path::is_symlink)),
            Reason::Config,
        );
        for path in clients.project_folders.iter().map(|name| folder.join(name)).filter(|path| path.exists()) {
            self.add_client_folder(&path);
        }
        self.add(OFTEN_LINKED.iter().flat_map(|name| links_at(&folder.join(name))), Reason::RunsByItself);
        let Some(repository) = Repository::at(folder) else { return };
        let config = Config::of(&repository, &self.protection.git);
        let hooks = real_or_same(&config.hooks_folder());
        self.add([repository.common_dir.clone()], Reason::Git);
        self.add(links_at(&hooks), Reason::RunsByItself);
        self.add(config.sources(), Reason::RunsByItself);
        self.add([hooks], Reason::RunsByItself);
    }

    /// The first reason that the user has not lifted.
    fn first(&self, reasons: impl IntoIterator<Item = Reason>) -> Option<Reason> {
        reasons.into_iter().find(|&reason| reason != Reason::RunsByItself || !self.protection.allow_sensitive)
    }

    pub fn refusal(&self, path: &Folded) -> Option<Reason> {
        let clients = &self.protection.clients;
        let holds = |place: &&Place| {
            path.parts
                .strip_prefix(&place.parts[..])
                .is_some_and(|below| !(place.is_client_folder && is_harmless(below)))
        };
        let is_config = clients.project_files.iter().any(|file| path.matches(&file.to_lowercase()))
            || clients.project_folders.iter().flat_map(|folder| path.below(folder)).any(|below| !is_harmless(below));
        let placed = self.places.iter().filter(holds).map(|place| place.reason);
        let by_name = path.runs_by_itself().then_some(Reason::RunsByItself);
        self.first(is_config.then_some(Reason::Config).into_iter().chain(placed).chain(by_name))
    }

    pub fn link_refusal(&self, path: &Folded) -> Option<Reason> {
        let clients = &self.protection.clients;
        let is_config = clients.project_files.iter().chain(clients.project_folders).any(|name| path.leads_to(name));
        let above = self.places.iter().filter(|place| place.parts.starts_with(&path.parts)).map(|place| place.reason);
        let by_name = path.leads_to_what_runs().then_some(Reason::RunsByItself);
        self.refusal(path).or(self.first(is_config.then_some(Reason::Config).into_iter().chain(above).chain(by_name)))
    }
}
