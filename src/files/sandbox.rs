//! What a model may touch.

use super::{
    Checked, Protection,
    protection::{Guard, Reason},
};
use crate::{
    cancel::Cancel,
    disk::paths::{self, real_or_same},
    error::{Error, IoContext, Result},
    git::Repository,
    text,
};
use std::path::{Component, Path, PathBuf};

const LONGEST_PATH: usize = 4096;
const LONGEST_SHOWN: usize = 300;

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

#[derive(Clone)]
pub struct Workspace {
    pub folder: PathBuf,
    /// Whether the caller is at work in it, and so takes relative paths to go by it.
    pub is_project: bool,
}

pub struct Sandbox {
    pub reach: Reach,
    pub workspace: Option<Workspace>,
    pub protection: Protection,
}

/// Where paths start from, for one call. All are real paths.
struct Bearings {
    roots: Vec<PathBuf>,
    /// The folder that relative paths go by.
    base: PathBuf,
    /// The caller's project, if that is in none of the roots.
    project_elsewhere: Option<PathBuf>,
}

/// How to treat a path's last part.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Last {
    Follow,
    /// A symlink is meant itself.
    Keep,
}

pub(super) fn refused(shown: &str, reason: Reason) -> Error {
    Error::new(format!("{shown} {}", reason.cause()), reason.hint())
}

/// The server of a UNC path. Merely looking at such a path would log in there.
fn remote_host(path: &Path) -> Option<String> {
    use std::path::Prefix::{DeviceNS, UNC, Verbatim, VerbatimUNC};
    let Some(Component::Prefix(prefix)) = path.components().next() else { return None };
    let (UNC(host, _) | VerbatimUNC(host, _) | DeviceNS(host) | Verbatim(host)) = prefix.kind() else { return None };
    Some(host.to_string_lossy().to_lowercase())
}

fn check_spelling(path: &Path, asked: &str) -> Result<()> {
    let is_alias =
        |part: Component| matches!(part, Component::Normal(name) if paths::is_windows_alias(&name.to_string_lossy()));
    let bytes = path.as_os_str().as_encoded_bytes();
    if bytes.len() > LONGEST_PATH || bytes.contains(&0) || cfg!(windows) && path.components().any(is_alias) {
        let hint = "A path has at most 4,096 bytes and no NUL. On Windows it names no device or stream, and no part \
                    ends in a dot or space.";
        return Err(Error::new(format!("{asked:?} is not a usable path"), hint));
    }
    paths::check_drive(path)
}

fn check_names_file(path: &Path) -> Result<()> {
    let given = path.to_string_lossy();
    if given.ends_with(std::path::is_separator) {
        let cause = format!("{} ends in a slash, so it names a folder", text::clip(&given, LONGEST_SHOWN));
        return Err(Error::new(cause, "Give the full path, with the file's name."));
    }
    Ok(())
}

fn resolve(path: &Path, last: Last) -> std::io::Result<PathBuf> {
    match (path.parent(), path.file_name()) {
        (Some(parent), Some(name)) if last == Last::Keep && path.is_symlink() => Ok(paths::resolve(parent)?.join(name)),
        _ => paths::resolve(path),
    }
}

impl Bearings {
    fn outside(&self, asked: &str) -> Error {
        let roots: Vec<_> = self.roots.iter().map(|root| root.to_string_lossy()).collect();
        Error::new(format!("{asked} is outside the roots"), format!("Use a path inside {}.", roots.join(" or ")))
    }

    /// The outermost root that holds `real`.
    fn root_of(&self, real: &Path) -> Option<PathBuf> {
        self.roots.iter().filter(|root| real.starts_with(root)).min_by_key(|root| root.as_os_str().len()).cloned()
    }

    /// Refuses a relative path that would lead into one repository while the caller is at work in another project.
    fn check_unambiguous(&self, asked: &str, home: &Path) -> Result<()> {
        let is_rival = |project: &&PathBuf| {
            Repository::of_project(&self.base, home).is_some_and(|repository| !repository.holds(project))
        };
        let Some(project) = self.project_elsewhere.as_ref().filter(is_rival) else { return Ok(()) };
        let (project, root) = (project.display(), self.base.display());
        Err(Error::new(
            format!("{asked} is a relative path, but the open project is {project} and the root is {root}"),
            "Give an absolute path to work in the root. For the open project, ask the user to install the server with \
             --writable in place of --root.",
        ))
    }

    /// The shortest spelling that the file tools accept, and that a caller cannot take for another file.
    fn shown(&self, real: &Path) -> String {
        match real.strip_prefix(&self.base).ok().filter(|_| self.project_elsewhere.is_none()).map(paths::slashed) {
            Some(relative) if relative.is_empty() => ".".into(),
            Some(relative) if relative == "~" || relative.starts_with("~/") => format!("./{relative}"),
            Some(relative) => relative,
            None => real.to_string_lossy().into_owned(),
        }
    }
}

impl Sandbox {
    pub fn roots(&self) -> &[PathBuf] {
        match &self.reach {
            Reach::Anywhere => &[],
            Reach::Writable(roots) => roots,
            Reach::ReadOnly(workspace) => workspace.as_slice(),
        }
    }

    pub fn home(&self) -> &Path {
        &self.protection.git.home
    }

    pub fn is_writable(&self) -> bool {
        !matches!(self.reach, Reach::ReadOnly(_))
    }

    fn is_confined(&self) -> bool {
        !matches!(self.reach, Reach::Anywhere)
    }

    /// Nothing for a person at the terminal.
    fn guard(&self, access: Access, real: &Path) -> Option<Guard<'_>> {
        let named = self.roots().iter().chain(self.workspace.iter().map(|workspace| &workspace.folder));
        let mut projects: Vec<_> = named.map(PathBuf::as_path).chain(real.ancestors().skip(1)).collect();
        projects.sort_unstable();
        projects.dedup();
        self.is_confined().then(|| self.protection.guard(access, &projects))
    }

    fn bearings(&self) -> Result<Bearings> {
        let roots: Vec<_> = self.roots().iter().map(|root| real_or_same(root)).collect();
        let real = |workspace: &Workspace| match self.roots().iter().position(|root| *root == workspace.folder) {
            Some(same) => roots[same].clone(),
            None => real_or_same(&workspace.folder),
        };
        let workspace = self.workspace.as_ref().map(real);
        let is_reachable = |folder: &&PathBuf| !self.is_confined() || roots.iter().any(|root| folder.starts_with(root));
        if let Some(base) = workspace.as_ref().filter(is_reachable) {
            return Ok(Bearings { base: base.clone(), roots, project_elsewhere: None });
        }
        let base = roots.iter().find(|root| root.is_dir()).or(roots.first()).cloned().ok_or_else(|| {
            Error::new(
                "the file tools have no root: the server was not started in a project",
                "Ask the user to add --root DIR to the server's arguments, or to set FS_ROOT, and to restart it.",
            )
        })?;
        let is_project = self.workspace.as_ref().is_some_and(|workspace| workspace.is_project);
        Ok(Bearings { roots, base, project_elsewhere: workspace.filter(|_| is_project) })
    }

    /// Checks what `path` leads to, through any symlinks.
    pub fn check(&self, path: &Path, access: Access) -> Result<Checked<'_>> {
        if access == Access::Write {
            check_names_file(path)?;
        }
        self.admit(path, access, Last::Follow)
    }

    /// Checks the entry itself, which may be a symlink.
    pub fn check_entry(&self, path: &Path, may_be_folder: bool) -> Result<Checked<'_>> {
        if !may_be_folder {
            check_names_file(path)?;
        }
        self.admit(path, Access::Write, Last::Keep)
    }

    fn admit(&self, path: &Path, access: Access, last: Last) -> Result<Checked<'_>> {
        let (bearings, given) = (self.bearings()?, path.to_string_lossy());
        let asked = text::clip(&given, LONGEST_SHOWN);
        check_spelling(path, &asked)?;
        if access == Access::Write && !self.is_writable() {
            let hint = "Ask the user to add --writable to the server's arguments, or --root DIR for one folder.";
            return Err(Error::new("the workspace is read-only", hint));
        }
        let path = paths::expand_home(path, self.home());
        if !path.has_root() {
            bearings.check_unambiguous(&asked, self.home())?;
        }
        let written: PathBuf = bearings.base.join(&path).components().collect();
        if let Some(host) = remote_host(&written).filter(|_| self.is_confined())
            && !bearings.roots.iter().chain(self.roots()).any(|root| remote_host(root).as_ref() == Some(&host))
        {
            return Err(bearings.outside(&asked));
        }
        let real = resolve(&written, last).cannot("open", Path::new(&*asked))?;
        let root = self.is_confined().then(|| bearings.root_of(&real).ok_or_else(|| bearings.outside(&asked)));
        let root = root.transpose()?;
        if given.starts_with("${") && paths::is_unexpanded(&path) && !real.exists() {
            return Err(Error::new(format!("{asked} holds a variable that nothing expanded"), "Give the real path."));
        }
        let guard = self.guard(access, &real);
        if let Some(guard) = &guard {
            let is_folder = real.is_dir();
            let as_written = || (written != real).then(|| guard.refusal(&written, is_folder)).flatten();
            if let Some(reason) = guard.refusal(&real, is_folder).or_else(as_written) {
                return Err(refused(&asked, reason));
            }
        }
        Ok(Checked { sandbox: self, root, guard, cancel: Cancel::default(), shown: bearings.shown(&real), real })
    }
}
