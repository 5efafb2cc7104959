//! The packages of an npm, pnpm or yarn workspace.

use super::{ancestors::ancestors, member_folders::member_folders, package::Package, pnpm_workspace};
use crate::files::Checked;
use std::{
    path::{Path, PathBuf},
    rc::Rc,
};

pub struct Member {
    pub folder: PathBuf,
    /// Its name, or failing that its folder's.
    pub label: String,
    pub package: Package,
}

impl Member {
    pub fn new(package: Package, folder: &Path) -> Rc<Self> {
        let label = package
            .name
            .clone()
            .unwrap_or_else(|| folder.file_name().unwrap_or_default().to_string_lossy().into_owned());
        Rc::new(Self { folder: folder.to_owned(), label, package })
    }
}

/// The root package of the workspace in `folder`, if there is one. pnpm needs no `package.json` there.
pub fn root_package(folder: &Checked) -> Option<Package> {
    let package = match folder.join(".").and_then(Package::at) {
        Ok((package, _)) => package,
        Err(_) => Package { workspaces: pnpm_workspace::patterns(folder).ok()??, ..Package::default() },
    };
    (!package.workspaces.is_empty()).then_some(package)
}

#[derive(Default)]
pub struct Workspace {
    pub root: Option<Rc<Member>>,
    pub members: Vec<Rc<Member>>,
    pub warnings: Vec<String>,
}

impl Workspace {
    pub fn around(folder: &Checked) -> Self {
        let root = ancestors(folder).find_map(|folder| Some((root_package(&folder)?, folder)));
        let Some((package, top)) = root else { return Self::default() };
        let mut workspace = Self::default();
        for folder in member_folders(&top, &package.workspaces) {
            match top.join(Path::new(&folder).join("package.json")).and_then(|manifest| Package::read(&manifest)) {
                Ok(package) => workspace.members.push(Member::new(package, &top.real.join(folder))),
                Err(error) => workspace.warnings.push(error.cause),
            }
        }
        Self { root: Some(Member::new(package, &top.real)), ..workspace }
    }
}
