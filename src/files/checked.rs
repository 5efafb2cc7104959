//! A path that the sandbox has checked, and opening it so that the check still holds.
//!
//! The path is real, so it has no symlinks. Each part is opened from its parent's handle without following
//! any: one that appears meanwhile fails the call instead of redirecting it.

use super::{
    Access, Sandbox,
    protection::{Guard, Reason},
    sandbox::refused,
};
use crate::{
    cancel::Cancel,
    disk,
    error::{Error, IoContext, Result},
    limits::Limit,
};
use cap_fs_ext::{DirExt, FollowSymlinks, OpenOptionsFollowExt, OpenOptionsSyncExt};
use cap_std::fs::{Dir, FileType, OpenOptions};
use std::{
    ffi::{OsStr, OsString},
    fs::{File, Metadata},
    io,
    path::{Path, PathBuf},
};
use unicode_normalization::UnicodeNormalization;

pub struct Checked<'a> {
    pub(super) sandbox: &'a Sandbox,
    /// Nothing for a person at the terminal.
    pub(super) root: Option<PathBuf>,
    pub(super) guard: Option<Guard<'a>>,
    /// Stops a walk, a search or a wait that starts from here.
    pub cancel: Cancel,
    pub real: PathBuf,
    /// The shortest spelling that the file tools accept.
    pub shown: String,
}

/// Handles to the folders down one path from a start, kept because the next path mostly shares them.
pub(super) struct Cursor<'a> {
    start: &'a Dir,
    open: Vec<(OsString, Dir)>,
}

impl<'a> Cursor<'a> {
    pub fn new(start: &'a Dir) -> Self {
        Self { start, open: Vec::new() }
    }

    pub fn enter(&mut self, relative: &Path) -> io::Result<&Dir> {
        let shared = relative.iter().zip(&self.open).take_while(|(name, (open, _))| name == open).count();
        self.open.truncate(shared);
        for name in relative.iter().skip(shared) {
            let next = self.current().open_dir_nofollow(name)?;
            self.open.push((name.to_owned(), next));
        }
        Ok(self.current())
    }

    fn current(&self) -> &Dir {
        self.open.last().map_or(self.start, |(_, folder)| folder)
    }
}

/// Never follows a symlink, and never waits for a FIFO.
pub(super) fn open_entry(folder: &Dir, name: &OsStr, append: bool) -> io::Result<File> {
    let mut options = OpenOptions::new();
    options.read(true).write(append).append(append && disk::APPEND_MODE).follow(FollowSymlinks::No).nonblock(true);
    folder.open_with(name, &options).map(cap_std::fs::File::into_std)
}

fn describe(kind: FileType) -> &'static str {
    #[cfg(unix)]
    {
        use cap_std::fs::FileTypeExt;
        if kind.is_fifo() {
            return "a FIFO (named pipe)";
        } else if kind.is_socket() {
            return "a socket";
        }
    }
    if kind.is_dir() {
        "a folder"
    } else if kind.is_symlink() {
        "a symlink"
    } else {
        "a device"
    }
}

/// A name without the differences that cannot be seen.
fn appearance(name: &OsStr) -> String {
    name.to_string_lossy()
        .nfkc()
        .flat_map(char::to_lowercase)
        .filter(|c| !c.is_whitespace() && *c != '\u{200b}')
        .collect()
}

impl<'a> Checked<'a> {
    /// Checks a path relative to this folder, for reading.
    pub fn join(&self, relative: impl AsRef<Path>) -> Result<Checked<'a>> {
        self.cancel.check()?;
        Ok(self.sandbox.check(&self.real.join(relative), Access::Read)?.until(&self.cancel))
    }

    pub fn until(self, cancel: &Cancel) -> Self {
        Self { cancel: cancel.clone(), ..self }
    }

    pub(super) fn name(&self) -> &OsStr {
        if self.root.as_ref() == Some(&self.real) {
            ".".as_ref()
        } else {
            self.real.file_name().unwrap_or(".".as_ref())
        }
    }

    pub(super) fn parent(&self, create: bool) -> Result<Dir> {
        let parent = disk::parent(&self.real);
        let open = || {
            let Some(root) = &self.root else {
                if create {
                    std::fs::create_dir_all(parent)?;
                }
                return disk::open_folder(parent);
            };
            parent.strip_prefix(root).into_iter().flatten().try_fold(disk::open_folder(root)?, |folder, name| {
                if create && folder.create_dir(name).is_ok() {
                    disk::sync_folder(&folder)?;
                }
                folder.open_dir_nofollow(name)
            })
        };
        open().map_err(|error| self.failure(error))
    }

    pub(super) fn failure(&self, error: io::Error) -> Error {
        let is_missing = error.kind() == io::ErrorKind::NotFound;
        let mut failure = Error::io("open", Path::new(&self.shown), error);
        if is_missing {
            failure.hint = match self.look_alike() {
                Some(real) => format!("Did you mean \"{real}\"? It differs only in case, spacing or Unicode form."),
                None => "Check the path, or look with `list_directory`.".into(),
            };
        }
        failure
    }

    /// An existing path that looks like this missing one.
    fn look_alike(&self) -> Option<String> {
        let existing = self.real.ancestors().find(|path| path.exists())?;
        let mut found = self.sandbox.check(existing, Access::Read).ok()?;
        for missing in self.real.strip_prefix(existing).ok()? {
            let wanted = appearance(missing);
            let mut names =
                found.parent(false).ok()?.read_dir(found.name()).ok()?.flatten().map(|entry| entry.file_name());
            found = found.join(names.find(|name| appearance(name) == wanted)?).ok()?;
        }
        Some(found.shown).filter(|shown| *shown != self.shown)
    }

    pub fn is_folder(&self) -> bool {
        self.real.is_dir()
    }

    pub(super) fn open_folder(&self) -> Result<Dir> {
        let parent = self.parent(false)?;
        parent.open_dir_nofollow(self.name()).map_err(|error| match parent.symlink_metadata(self.name()) {
            Ok(metadata) if !metadata.is_dir() => {
                Error::new(format!("{} is a file, not a folder", self.shown), "Name its folder, or use `read_file`.")
            }
            _ => self.failure(error),
        })
    }

    /// Opens the regular file at this path in its `parent`, or returns nothing if there is none.
    pub(super) fn open_in(&self, parent: &Dir, append: bool) -> Result<Option<(File, Metadata)>> {
        // Looking first, because merely opening a device can have effects.
        match parent.symlink_metadata(self.name()).map(|metadata| metadata.file_type()) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            Ok(kind) if !kind.is_file() => {
                let hint = if kind.is_dir() {
                    "Use `list_directory` for a folder."
                } else {
                    "Only regular files can be used."
                };
                return Err(Error::new(format!("{} is {}, not a regular file", self.shown, describe(kind)), hint));
            }
            _ => {}
        }
        let file = open_entry(parent, self.name(), append).map_err(|error| self.failure(error))?;
        let metadata = file.metadata().map_err(|error| self.failure(error))?;
        if !metadata.is_file() {
            return Err(Error::raced(Path::new(&self.shown)));
        }
        if self.guard.as_ref().is_some_and(|guard| guard.hides_file(&self.real, &file)) {
            return Err(refused(&self.shown, Reason::Sensitive));
        }
        Ok(Some((file, metadata)))
    }

    /// Refuses `text` from this file if it holds a credential that opening the file did not come across.
    pub fn screen(&self, text: &str) -> Result<()> {
        match self.guard.as_ref().is_some_and(|guard| guard.hides_text(&self.real, text)) {
            true => Err(refused(&self.shown, Reason::Sensitive)),
            false => Ok(()),
        }
    }

    pub(super) fn open(&self) -> Result<(File, Metadata)> {
        self.open_in(&self.parent(false)?, false)?.ok_or_else(|| self.failure(io::ErrorKind::NotFound.into()))
    }

    pub(super) fn read_whole(&self, file: &File, size: u64, limit: &Limit) -> Result<Vec<u8>> {
        limit.check(size as usize).map_err(|error| error.at(&self.shown))?;
        disk::read_range(file, 0, size as usize).cannot("read", Path::new(&self.shown))
    }

    /// Invalid bytes become U+FFFD, as they do for the tools whose manifests these are.
    pub fn read_text(&self, limit: &Limit) -> Result<String> {
        let (file, metadata) = self.open()?;
        Ok(encoding_rs::UTF_8.decode(&self.read_whole(&file, metadata.len(), limit)?).0.into_owned())
    }
}
