//! Moving a file, a folder or a symlink.

use super::{
    Checked, Seen,
    checked::{Cursor, open_entry},
    protection::{Guard, Reason},
    sandbox::refused,
};
use crate::{
    disk::{self, paths},
    error::{Error, IoContext, Result},
};
use cap_std::fs::{Dir, FileType};
use std::{
    io,
    path::{Path, PathBuf},
};

/// Moves a file, a folder or a symlink. Never overwrites.
pub fn move_entry(source: &Checked, destination: &Checked, seen: &Seen) -> Result<()> {
    let from = source.parent(false)?;
    let _lock = source.lock(&from)?;
    let kind = from.symlink_metadata(source.name()).map_err(|error| source.failure(error))?.file_type();
    let exists = || {
        Error::new(
            format!("{} already exists", destination.shown),
            "Nothing is overwritten. Give the full new path, and one that is free.",
        )
    };
    if destination.real.symlink_metadata().is_ok() {
        return Err(exists());
    }
    if destination.real.starts_with(&source.real)
        || source.sandbox.roots().iter().any(|root| paths::real_or_same(root).starts_with(&source.real))
    {
        return Err(Error::new(
            format!("{} is a root, or would move into itself", source.shown),
            "Choose another path.",
        ));
    }
    if let Some(guard) = &source.guard {
        check_movable(guard, source, destination, &from, kind)?;
    }
    let to = destination.parent(true)?;
    #[cfg(unix)]
    let moved =
        rustix::fs::renameat_with(&from, source.name(), &to, destination.name(), rustix::fs::RenameFlags::NOREPLACE)
            .map_err(io::Error::from);
    // The open handles pin both folders, so their paths cannot be redirected.
    #[cfg(windows)]
    let moved = atomicwrites::move_atomic(&source.real, &destination.real);
    match moved {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Err(exists()),
        moved => moved.and_then(|()| disk::sync_folder(&to)).cannot("move", Path::new(&source.shown)),
    }?;
    seen.follow_move(&source.real, &destination.real);
    Ok(())
}

/// Refuses if anything that would move is protected, where it is or where it would land.
fn check_movable(guard: &Guard, source: &Checked, destination: &Checked, parent: &Dir, kind: FileType) -> Result<()> {
    let joined = |start: &Path, relative: &Path| -> PathBuf { start.join(relative).components().collect() };
    let mut cursor = Cursor::new(parent);
    let mut pending = vec![(PathBuf::new(), kind)];
    while let Some((relative, kind)) = pending.pop() {
        let refusal =
            |place: &Checked, reason| refused(&paths::slashed(&joined(place.shown.as_ref(), &relative)), reason);
        let (real, inside) = (joined(&source.real, &relative), joined(source.name().as_ref(), &relative));
        for place in [source, destination] {
            if let Some(reason) = why_not_at(place, &joined(&place.real, &relative), kind, &real) {
                return Err(refusal(place, reason));
            }
        }
        let unreadable = |error| Error::io("look through", &joined(source.shown.as_ref(), &relative), error);
        if kind.is_dir() {
            for entry in cursor.enter(&inside).and_then(Dir::entries).map_err(unreadable)? {
                let entry = entry.map_err(unreadable)?;
                pending.push((relative.join(entry.file_name()), entry.file_type().map_err(unreadable)?));
            }
        } else if kind.is_file() {
            // Elsewhere git might not ignore it, which would make it readable.
            let name = inside.file_name().unwrap_or_default();
            let file = cursor.enter(disk::parent(&inside)).and_then(|folder| open_entry(folder, name, false));
            if guard.hides_file(&real, &file.map_err(unreadable)?) {
                return Err(refusal(source, Reason::Sensitive));
            }
        }
    }
    Ok(())
}

/// Why the entry that is now at `present` may not stand at `path`, which is at or below `place`.
fn why_not_at(place: &Checked, path: &Path, kind: FileType, present: &Path) -> Option<Reason> {
    let guard = place.guard.as_ref()?;
    let as_link = || {
        let target = paths::real_or_same(&disk::parent(path).join(std::fs::read_link(present).ok()?));
        guard.link_refusal(path).or_else(|| guard.refusal(&target, target.is_dir()))
    };
    guard.refusal(path, kind.is_dir()).or_else(|| kind.is_symlink().then(as_link).flatten())
}
