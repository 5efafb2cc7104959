//! Every entry of one folder.

use super::Checked;
use crate::error::Result;
use cap_std::fs::DirEntry;
use rayon::prelude::*;
use serde::Serialize;
use std::io;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    pub name: String,
    pub is_directory: bool,
    pub size: u64,
}

/// Fewer entries are not worth another thread.
const SHARE: usize = 128;

/// Sorted by name.
pub fn entries(folder: &Checked) -> Result<Vec<Entry>> {
    let found: io::Result<Vec<_>> = folder.open_folder()?.entries().and_then(Iterator::collect);
    let found = found.map_err(|error| folder.failure(error))?;
    let describe = |entry| describe(folder, entry);
    let mut entries: Vec<_> = match found.len() > 2 * SHARE {
        true => found.par_iter().with_min_len(SHARE).map(describe).collect(),
        false => found.iter().map(describe).collect(),
    };
    entries.sort_unstable_by(|a, b| a.name.cmp(&b.name));
    Ok(entries)
}

/// A symlink is described by its target only where that may be reached.
fn describe(folder: &Checked, entry: &DirEntry) -> Entry {
    let name = entry.file_name();
    let facts = match entry.metadata() {
        Ok(link) if link.is_symlink() => {
            let target = folder.join(&name).ok().and_then(|target| target.real.metadata().ok());
            target.map(|target| (target.is_dir(), target.len()))
        }
        metadata => metadata.ok().map(|metadata| (metadata.is_dir(), metadata.len())),
    };
    let (is_directory, size) = facts.unwrap_or_default();
    let name = name.into_string().unwrap_or_else(|name| name.to_string_lossy().into_owned());
    Entry { name, is_directory, size: if is_directory { 0 } else { size } }
}
