//! What a model may touch.

use super::{
    Checked, Protection,
    protection::{Guard, Reason},
};
use crate::{
    disk::paths::{self, real_or_same},
    error::{Error, IoContext, Result},
    text,
};
use std::path::{Component, Path, PathBuf};

const LONGEST_PATH: usize = 4096;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Read,
    Write,
}

pub enum Reach {
    /// A person at the terminal, with their own permissions.
    Anywhere,
    /// Roots that the user named.
    Writable(Vec<PathBuf>),
    /// The workspace, if there is one.
    ReadOnly(Option<PathBuf>),
}

pub struct Sandbox {
    pub reach: Reach,
    pub workspace: Option<PathBuf>,
    pub home: PathBuf,
    pub protection: Protection,
}

pub(super) fn refused(shown: &str, reason: Reason) -> Error {
    let (cause, hint) = reason.explain();
    Error::new(format!("{shown} {cause}"), hint)
}

/// The server of a UNC path. Merely looking at such a path would log in there.
fn remote_host(path: &Path) -> Option<String> {
    use std::path::Prefix::{DeviceNS, UNC, Verbatim, VerbatimUNC};
    let Some(Component::Prefix(prefix)) = path.components().next() else { return None };
    let (UNC(host, _) | VerbatimUNC(host, _) | DeviceNS(host) | Verbatim(host)) = prefix.kind() else { return None };
    Some(host.to_string_lossy().to_lowercase())
}

impl Sandbox {
    pub fn roots(&self) -> &[PathBuf] {
        match &self.reach {
            Reach::Anywhere => &[],
            Reach::Writable(roots) => roots,
            Reach::ReadOnly(workspace) => workspace.as_slice(),
        }
    }

    pub fn is_writable(&self) -> bool {
        !matches!(self.reach, Reach::ReadOnly(_))
    }

    fn is_confined(&self) -> bool {
        !matches!(self.reach, Reach::Anywhere)
    }

    /// Nothing for a person at the terminal.
    pub(super) fn guard(&self, access: Access, around: &Path) -> Option<Guard<'_>> {
        let projects: Vec<_> = self
            .roots()
            .iter()
            .chain(&self.workspace)
            .map(PathBuf::as_path)
            .chain(around.ancestors().skip(1))
            .collect();
        self.is_confined().then(|| self.protection.guard(access, &projects))
    }

    /// The real roots, and the folder that relative paths go by.
    fn bearings(&self) -> Result<(Vec<PathBuf>, PathBuf)> {
        let roots: Vec<_> = self.roots().iter().map(|root| real_or_same(root)).collect();
        let workspace =
            self.workspace.as_ref().map(|workspace| match self.roots().iter().position(|root| root == workspace) {
                Some(same) => roots[same].clone(),
                None => real_or_same(workspace),
            });
        let workspace =
            workspace.filter(|workspace| !self.is_confined() || roots.iter().any(|root| workspace.starts_with(root)));
        let base = workspace
            .or_else(|| roots.iter().find(|root| roots.len() == 1 || root.is_dir()).or(roots.first()).cloned());
        let base = base.ok_or_else(|| {
            Error::new(
                "the file tools have no root: the server was not started in a project",
                "Ask the user to add --root DIR to the server's arguments, or to set FS_ROOT, and to restart it.",
            )
        })?;
        Ok((roots, base))
    }

    /// Checks what `path` leads to, through any symlinks.
    pub fn check(&self, path: &Path, access: Access) -> Result<Checked<'_>> {
        self.admit(path, access, false, paths::resolve)
    }

    /// Checks the entry itself, which may be a symlink.
    pub fn check_entry(&self, path: &Path, may_be_folder: bool) -> Result<Checked<'_>> {
        self.admit(path, Access::Write, may_be_folder, |path| match (path.parent(), path.file_name()) {
            (Some(parent), Some(name)) if path.is_symlink() => Ok(paths::resolve(parent)?.join(name)),
            _ => paths::resolve(path),
        })
    }

    fn admit(
        &self,
        path: &Path,
        access: Access,
        may_be_folder: bool,
        resolve: impl Fn(&Path) -> std::io::Result<PathBuf>,
    ) -> Result<Checked<'_>> {
        let (roots, base) = self.bearings()?;
        let given = path.to_string_lossy();
        let asked = text::clip(&given, 300);
        let is_alias = |part: Component| matches!(part, Component::Normal(name) if paths::is_windows_alias(&name.to_string_lossy()));
        if given.len() > LONGEST_PATH || given.contains('\0') || cfg!(windows) && path.components().any(is_alias) {
            let hint = "A path has at most 4,096 bytes and no NUL. On Windows it names no device or stream, and no part ends in a dot or space.";
            return Err(Error::new(format!("{asked:?} is not a usable path"), hint));
        }
        if access == Access::Write && !self.is_writable() {
            return Err(Error::new(
                "the workspace is read-only",
                "Ask the user to add --root DIR to the server's arguments.",
            ));
        }
        if access == Access::Write && given.ends_with(std::path::is_separator) && !may_be_folder {
            return Err(Error::new(
                format!("{asked} ends in a slash, so it names a folder"),
                "Give the full path, with the file's name.",
            ));
        }
        let outside = || {
            let roots: Vec<_> = roots.iter().map(|root| root.to_string_lossy()).collect();
            Error::new(format!("{asked} is outside the roots"), format!("Use a path inside {}.", roots.join(" or ")))
        };
        let written: PathBuf = base.join(paths::expand_home(path, &self.home)).components().collect();
        if let Some(host) = remote_host(&written).filter(|_| self.is_confined())
            && !roots.iter().chain(self.roots()).any(|root| remote_host(root).as_ref() == Some(&host))
        {
            return Err(outside());
        }
        let real = resolve(&written).cannot("open", Path::new(&*asked))?;
        let root = match self.is_confined() {
            true => Some(
                roots
                    .iter()
                    .filter(|root| real.starts_with(root))
                    .min_by_key(|root| root.as_os_str().len())
                    .ok_or_else(outside)?
                    .clone(),
            ),
            false => None,
        };
        if given.starts_with("${") && paths::is_unexpanded(path) && !real.exists() {
            return Err(Error::new(format!("{asked} holds a variable that nothing expanded"), "Give the real path."));
        }
        if let Some(guard) = self.guard(access, &real) {
            let is_folder = real.is_dir();
            if let Some(reason) = [&real, &written].iter().find_map(|path| guard.refusal(path, is_folder, access)) {
                return Err(refused(&asked, reason));
            }
        }
        let shown = match real.strip_prefix(&base).map(paths::slashed) {
            Ok(relative) if relative.is_empty() => ".".into(),
            Ok(relative) if relative == "~" || relative.starts_with("~/") => format!("./{relative}"),
            Ok(relative) => relative,
            Err(_) => real.to_string_lossy().into_owned(),
        };
        Ok(Checked { sandbox: self, root, real, shown })
    }
}
