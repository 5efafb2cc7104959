//! Replacing a file and adding to it. Servers that change files in one folder wait their turn.

use super::{Checked, Seen, seen::Version, text_format::TextFormat};
use crate::{
    disk::{self, Lock, Replacement, Signature, paths},
    error::{Error, IoContext, Result, retry_races},
    limits,
};
use cap_std::fs::Dir;
use encoding_rs::{Encoding, UTF_8};
use std::{fs::Metadata, io::Write, path::Path};

/// Removes what killed writes left. The caller holds the folder's lock, so none of it is in use.
fn remove_leftovers(folder: &Dir) {
    for name in folder.entries().into_iter().flatten().flatten().map(|entry| entry.file_name()) {
        let stem = name.to_str().and_then(|name| name.strip_suffix(disk::TEMPORARY_SUFFIX));
        // One that is named after a file belongs to a rewrite of notes or of a config.
        if stem.is_some_and(|stem| stem.starts_with('.') && !folder.exists(stem)) {
            let _ = folder.remove_file(name);
        }
    }
}

impl Checked<'_> {
    /// Folders share 256 locks under our own folder, so that projects get no litter and ours stays small.
    pub(super) fn lock(&self, parent: &Dir) -> Result<Lock> {
        let name = &paths::key(disk::parent(&self.real))[..2];
        let lock = Lock::wait_unless(&self.sandbox.protection.data_folder.join("locks").join(name), &self.cancel)?;
        remove_leftovers(parent);
        Ok(lock)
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

    /// Atomically puts `pieces` in the place of the file that had the metadata `old`.
    pub(super) fn replace(&self, parent: &Dir, pieces: &[&[u8]], old: Option<&Metadata>) -> Result<Option<Version>> {
        let temporary = format!(".{:016x}{}", getrandom::u64().unwrap_or_default(), disk::TEMPORARY_SUFFIX);
        let write = || {
            let mut new = Replacement::begin(parent, temporary.as_ref(), old, false)?;
            pieces.iter().try_for_each(|piece| new.file.write_all(piece))?;
            new.commit(self.name(), || Signature::at(&self.real) == old.map(Signature::of))
        };
        let shown = Path::new(&self.shown);
        if !write().cannot("write", shown)? {
            return Err(Error::raced(shown));
        }
        Ok(super::checked::open_entry(parent, self.name(), false).ok().and_then(|file| Version::of(&file)))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Replace,
    Append,
}

pub struct Text<'a> {
    pub content: &'a str,
    /// With one, the content is written exactly. Without, an existing file keeps its own format.
    pub encoding: Option<&'static Encoding>,
}

pub struct Written {
    pub bytes: usize,
    /// The size of the file that was there before, unless it was added to.
    pub replaced: Option<u64>,
}

pub fn write(path: &Checked, text: &Text, mode: Mode, seen: &Seen) -> Result<Written> {
    limits::WRITE.check(text.content.len())?;
    let parent = path.parent(true)?;
    let _lock = path.lock(&parent)?;
    retry_races(|| {
        let Some((file, metadata)) = path.open_in(&parent, mode == Mode::Append)? else {
            let bytes = TextFormat::exactly(text.encoding.unwrap_or(UTF_8)).encode_file(text.content)?;
            seen.record(&path.real, path.replace(&parent, &[&bytes], None)?);
            return Ok(Written { bytes: bytes.len(), replaced: None });
        };
        path.refuse_hard_links(&parent)?;
        let version = Version::of(&file);
        if mode == Mode::Append {
            let bytes = TextFormat::to_append(path, text.encoding)?.encode(text.content)?;
            disk::append(&file, &path.real, &bytes, || ())?;
            seen.follow_change(&path.real, version, Version::of(&file));
            return Ok(Written { bytes: bytes.len(), replaced: None });
        }
        drop(file);
        if seen.is_outdated(&path.real, version) {
            return Err(Error::new(
                format!("{} has changed since you last read it", path.shown),
                "Nothing was changed. Read it again with `read_file`, so that no one's text is lost.",
            ));
        }
        let bytes = TextFormat::to_replace(path, text.encoding)?.encode_file(text.content)?;
        seen.record(&path.real, path.replace(&parent, &[&bytes], Some(&metadata))?);
        Ok(Written { bytes: bytes.len(), replaced: Some(metadata.len()) })
    })
}
