//! Our own small JSON files.

use super::{Lock, paths, read_if_present, replace};
use crate::error::{Error, Result};
use serde::{Serialize, de::DeserializeOwned};
use std::path::Path;

/// Reads one of our own small JSON tables.
pub fn load_table<T: DeserializeOwned + Default>(path: &Path) -> Result<T> {
    let Some(bytes) = read_if_present(path)? else { return Ok(T::default()) };
    let text = crate::text::decode(&bytes).map_err(|error| error.at(path.display()))?;
    serde_json::from_str(&text).map_err(|error| {
        Error::new(format!("{} is damaged: {error}", path.display()), "Repair it, or move it away.").caused_by(error)
    })
}

/// Changes one of our own small JSON tables under its lock.
pub fn change_table<T, R>(path: &Path, change: impl FnOnce(&mut T) -> Result<R>) -> Result<R>
where
    T: DeserializeOwned + Serialize + Default,
{
    let _lock = Lock::wait(&paths::with_suffix(path, ".lock"))?;
    let mut table = load_table(path)?;
    let result = change(&mut table)?;
    store_table(path, &table).map(|()| result)
}

/// The caller holds the table's lock.
pub fn store_table(path: &Path, table: &impl Serialize) -> Result<()> {
    replace(path, &[&serde_json::to_vec_pretty(table)?, b"\n"], || true)
}
