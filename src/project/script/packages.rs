//! The packages that a script can reach, each read only when it is needed.

use crate::{
    files::Checked,
    project::{
        ancestors::ancestors,
        manager::Manager,
        package::Package,
        run::Run,
        selection::Selection,
        tools,
        workspace::{Member, Workspace},
    },
};
use std::{
    cell::OnceCell,
    collections::HashMap,
    path::{Path, PathBuf},
    rc::Rc,
};

pub struct Packages<'a> {
    start: &'a Checked<'a>,
    workspace: OnceCell<Workspace>,
    /// Nothing for a manifest that cannot be read.
    by_folder: HashMap<PathBuf, Option<Rc<Member>>>,
}

impl<'a> Packages<'a> {
    pub fn new(start: &'a Checked<'a>, member: &Rc<Member>) -> Self {
        let by_folder = HashMap::from([(start.real.clone(), Some(member.clone()))]);
        Self { start, workspace: OnceCell::new(), by_folder }
    }

    /// The workspace's warnings, if the script had any use for the workspace.
    pub fn into_warnings(self) -> Vec<String> {
        self.workspace.into_inner().unwrap_or_default().warnings
    }

    fn workspace(&self) -> &Workspace {
        self.workspace.get_or_init(|| Workspace::around(self.start))
    }

    /// The package that a manager started in `folder` would find.
    fn nearest(&mut self, folder: &Path) -> Option<Rc<Member>> {
        let folder = self.start.join(folder).ok().filter(Checked::is_folder)?;
        let folder = ancestors(&folder).find(|folder| folder.real.join("package.json").exists())?;
        let read = || {
            let package = Package::read(&folder.join("package.json").ok()?).ok()?;
            Some(Member::new(package, &folder.real))
        };
        self.by_folder.entry(folder.real.clone()).or_insert_with(read).clone()
    }

    /// The packages that `run` acts on when it is started in `from`, in running order.
    pub fn targets(&mut self, run: &Run, from: &Path) -> Vec<Rc<Member>> {
        let folder = from.join(run.folder.as_deref().unwrap_or("."));
        if !run.selection.chooses_members() {
            return self.nearest(&folder).into_iter().collect();
        }
        // Inside a member, npm's `--workspaces` means that member.
        if run.manager == Manager::Npm
            && run.selection.selectors.is_empty()
            && let Some(here) = self.nearest(&folder)
            && self.workspace().members.iter().any(|member| member.folder == here.folder)
        {
            return vec![here];
        }
        run.selection.resolve(self.workspace(), run.manager, &folder)
    }

    /// Every member and then the root, if `run` installs a whole workspace.
    pub fn installed_together(&self, run: &Run, from: &Path) -> Option<Vec<Rc<Member>>> {
        let root = self.workspace().root.as_ref().filter(|_| run.installs_workspace())?;
        let everything = Selection { every_member: true, ..run.selection.clone() };
        let mut members = everything.resolve(self.workspace(), run.manager, from);
        members.push(root.clone());
        Some(members)
    }

    /// Whether the scripts of `member` can run `program`, through its own dependencies or the root's.
    pub fn can_run(&self, member: &Member, program: &str) -> bool {
        let provides = |member: &Member| {
            tools::is_provided(program, member.package.all_dependencies()) || self.is_installed(member, program)
        };
        provides(member) || self.workspace().root.as_deref().is_some_and(provides)
    }

    fn is_installed(&self, member: &Member, program: &str) -> bool {
        let path = member.folder.join("node_modules/.bin").join(program);
        path.exists() && self.start.join(path).is_ok()
    }
}
