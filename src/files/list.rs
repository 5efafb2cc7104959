//! Every entry of one folder.

use super::Checked;
use crate::error::Result;
use serde::Serialize;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    pub name: String,
    pub is_directory: bool,
    pub size: u64,
}

/// Sorted by name. A symlink is described by its target only where that may be reached.
pub fn entries(folder: &Checked) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for entry in folder.open_folder()?.entries().map_err(|error| folder.failure(&error))? {
        let entry = entry.map_err(|error| folder.failure(&error))?;
        let name = entry.file_name();
        let facts = match entry.metadata() {
            Ok(link) if link.is_symlink() => folder
                .join(&name)
                .ok()
                .and_then(|target| target.real.metadata().ok())
                .map(|target| (target.is_dir(), target.len())),
            metadata => metadata.ok().map(|metadata| (metadata.is_dir(), metadata.len())),
        };
        let (is_directory, size) = facts.unwrap_or_default();
        let name = name.into_string().unwrap_or_else(|name| name.to_string_lossy().into_owned());
        entries.push(Entry { name, is_directory, size: if is_directory { 0 } else { size } });
    }
    entries.sort_unstable_by(|a, b| a.name.cmp(&b.name));
    Ok(entries)
}
