//! Writing, appending and moving. Servers that change one file wait their turn.

use super::{
    Access, Checked,
    checked::Cursor,
    protection::Guard,
    read::{self, Opened},
    sandbox::refused,
};
use crate::{
    disk::{self, Lock, Replacement, Signature, paths},
    error::{Error, IoContext, Result, retry_races},
    limits, text,
};
use cap_std::fs::Dir;
use encoding_rs::UTF_8;
use std::{
    fs::Metadata,
    io::{self, Write},
    path::{Path, PathBuf},
};

impl Checked<'_> {
    /// Files share 256 locks under our own folder, so that projects get no litter and ours stays small.
    pub(super) fn lock(&self) -> Result<Lock> {
        Lock::wait(&self.sandbox.protection.data_folder.join("locks").join(&paths::key(&self.real)[..2]))
    }

    pub(super) fn refuse_hard_links(&self, parent: &Dir) -> Result<()> {
        let file = super::checked::open_entry(parent, self.name(), false).map(cap_std::fs::File::from_std);
        match file.and_then(|file| file.metadata()).map_or(1, |metadata| cap_fs_ext::MetadataExt::nlink(&metadata)) {
            0 | 1 => Ok(()),
            links => Err(Error::new(
                format!(
                    "{} has {links} hard links, and its other names would either keep the old text or change unseen",
                    self.shown
                ),
                "Nothing was changed. Work on a copy, or ask the user to change it.",
            )),
        }
    }

    /// Atomically puts `bytes` in the place of the file that had the metadata `old`.
    pub(super) fn replace(&self, parent: &Dir, bytes: &[u8], old: Option<&Metadata>) -> Result<()> {
        let temporary = format!(".{:016x}{}", getrandom::u64().unwrap_or_default(), disk::TEMPORARY_SUFFIX);
        let write = || {
            let mut new = Replacement::begin(parent, temporary.as_ref(), old, false)?;
            new.file.write_all(bytes)?;
            new.commit(self.name(), || Signature::at(&self.real) == old.map(Signature::of))
        };
        let shown = Path::new(&self.shown);
        if write().cannot("write", shown)? { Ok(()) } else { Err(Error::raced(shown)) }
    }
}

/// Returns the number of bytes written.
pub fn write(path: &Checked, content: &str, append: bool) -> Result<usize> {
    limits::WRITE.check(content.len())?;
    let _lock = path.lock()?;
    let parent = path.parent(true)?;
    retry_races(|| match path.open_in(&parent, append)? {
        Some((file, _)) if append => {
            path.refuse_hard_links(&parent)?;
            let bytes = text::encode(content, appendable_encoding(path)?).unwrap_or_default();
            disk::append(&file, &path.real, &bytes, || ()).map(|()| bytes.len())
        }
        old => {
            path.refuse_hard_links(&parent)?;
            let old = old.map(|(_, metadata)| metadata);
            path.replace(&parent, content.as_bytes(), old.as_ref()).map(|()| content.len())
        }
    })
}

/// The encoding of the whole existing file, if that is one that we can know.
fn appendable_encoding(path: &Checked) -> Result<&'static encoding_rs::Encoding> {
    let refusal = || {
        Error::new(
            format!("{} is not UTF-8 text and has no BOM, so appending would mix encodings", path.shown),
            "Nothing was changed. Use `edit_file` and name the file's encoding.",
        )
    };
    let Opened::Text(reader) = read::open(path, UTF_8)? else { return Err(refusal()) };
    let mut position = reader.body.start;
    while position < reader.body.end {
        position = reader.page(position..reader.body.end, limits::PAGE.most).map_err(|_| refusal())?.end;
    }
    Ok(reader.encoding)
}

/// Moves a file, a folder or a symlink. Never overwrites.
pub fn move_entry(source: &Checked, destination: &Checked) -> Result<()> {
    let _lock = source.lock()?;
    let from = source.parent(false)?;
    let kind = from.symlink_metadata(source.name()).map_err(|error| source.failure(&error))?.file_type();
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
    if let Some(guard) = source.sandbox.guard(Access::Write, &source.real) {
        check_movable(&guard, source, destination, &from, kind)?;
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
    }
}

/// Refuses if anything that would move is protected, where it is or where it would land.
fn check_movable(
    guard: &Guard,
    source: &Checked,
    destination: &Checked,
    parent: &Dir,
    kind: cap_std::fs::FileType,
) -> Result<()> {
    if kind.is_file() {
        source.open_in(parent, false)?;
    }
    let mut cursor = Cursor::new(parent);
    let mut pending = vec![(PathBuf::new(), kind)];
    while let Some((relative, kind)) = pending.pop() {
        for place in [source, destination] {
            let path: PathBuf = place.real.join(&relative).components().collect();
            let mut reason = guard.refusal(&path, kind.is_dir(), Access::Write);
            if kind.is_symlink() {
                let link = std::fs::read_link(source.real.join(&relative).components().as_path()).unwrap_or_default();
                let target = paths::real_or_same(&disk::parent(&path).join(link));
                reason =
                    reason.or(guard.link_refusal(&path)).or(guard.refusal(&target, target.is_dir(), Access::Write));
            }
            if let Some(reason) = reason {
                return Err(refused(
                    &paths::slashed(Path::new(&place.shown).join(&relative).components().as_path()),
                    reason,
                ));
            }
        }
        if kind.is_dir() {
            let mut list = || {
                for entry in cursor.enter(&Path::new(source.name()).join(&relative))?.entries()? {
                    let entry = entry?;
                    pending.push((relative.join(entry.file_name()), entry.file_type()?));
                }
                Ok(())
            };
            list().cannot("look through", &Path::new(&source.shown).join(&relative))?;
        }
    }
    Ok(())
}
