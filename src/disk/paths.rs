//! Paths as people write them, and as they really are.

use crate::error::{Error, Result};
use std::{
    io,
    path::{Component, Path, PathBuf},
};

const MOST_LINKS: usize = 40;

pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub fn expand_home(path: &Path, home: &Path) -> PathBuf {
    path.strip_prefix("~").map_or_else(|_| path.to_owned(), |rest| home.join(rest))
}

/// Whether a client left a variable such as `${workspaceFolder}` in a setting.
pub fn is_unexpanded(path: &Path) -> bool {
    path.to_string_lossy().split_once("${").is_some_and(|(_, rest)| rest.contains('}'))
}

/// Whether a setting that should be a path is an address such as `https://host/mcp`.
pub fn is_url(path: &Path) -> bool {
    let is_scheme = |text: &str| text.len() > 1 && text.chars().all(|c| c.is_ascii_alphanumeric() || "+-".contains(c));
    path.to_string_lossy().split_once("://").is_some_and(|(scheme, _)| is_scheme(scheme))
}

/// Refuses `C:` and `C:name`, which Windows reads as relative to a working folder of that drive.
pub fn check_drive(path: &Path) -> Result<()> {
    match path.components().next() {
        Some(Component::Prefix(drive)) if !path.has_root() => {
            let (drive, written) = (drive.as_os_str().to_string_lossy(), path.to_string_lossy());
            Err(Error::new(
                format!("{written} means the working folder of the drive {drive}, whichever that is"),
                format!("Write {drive}\\{}", written.trim_prefix(&*drive)),
            ))
        }
        _ => Ok(()),
    }
}

/// The real path that the absolute `path` leads to, whether or not its last parts exist yet.
pub fn resolve(path: &Path) -> io::Result<PathBuf> {
    let mut pending = path.to_owned();
    'link: for _ in 0..MOST_LINKS {
        if let Ok(real) = std::fs::canonicalize(&pending) {
            return Ok(plain(&real));
        }
        let mut real = PathBuf::new();
        let mut components = pending.components();
        while let Some(component) = components.next() {
            match component {
                Component::CurDir => {}
                Component::ParentDir => drop(real.pop()),
                Component::Prefix(_) => real.push(component),
                _ => {
                    real.push(component);
                    if let Ok(target) = std::fs::read_link(&real) {
                        real.pop();
                        pending = real.join(target).join(components.as_path()).components().collect();
                        continue 'link;
                    }
                    // Settles the letter case and short names of the part that exists.
                    if cfg!(not(target_os = "linux"))
                        && let Ok(canonical) = std::fs::canonicalize(&real)
                    {
                        real = plain(&canonical);
                    }
                }
            }
        }
        return Ok(real);
    }
    Err(io::Error::other("it is a symlink loop"))
}

/// The path without the `\\?\` that Windows puts before real paths.
fn plain(path: &Path) -> PathBuf {
    match path.to_str().filter(|_| cfg!(windows)).and_then(|text| text.strip_prefix(r"\\?\")) {
        Some(rest) => rest.strip_prefix(r"UNC\").map_or_else(|| rest.into(), |share| format!(r"\\{share}").into()),
        None => path.to_owned(),
    }
}

/// [`resolve`], for callers that can go on with the path as it was written.
pub fn real_or_same(path: &Path) -> PathBuf {
    resolve(path).unwrap_or_else(|_| path.to_owned())
}

/// The path as it was written, unless it has a `..`, which only the file system can resolve.
pub fn without_dots(path: &Path) -> PathBuf {
    if path.components().any(|part| part == Component::ParentDir) { real_or_same(path) } else { path.to_owned() }
}

/// A relative path with `/` between its parts on every system.
pub fn slashed(path: &Path) -> String {
    let text = path.to_string_lossy();
    if cfg!(windows) { text.replace('\\', "/") } else { text.into_owned() }
}

/// A short, stable file name that stands for `path`.
pub fn key(path: &Path) -> String {
    format!("{:016x}", xxhash_rust::xxh3::xxh3_64(path.as_os_str().as_encoded_bytes()))
}

/// Names that Windows reads as a device, a stream or another file's name.
pub fn is_windows_alias(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_ascii_uppercase();
    let is_port = (stem.starts_with("COM") || stem.starts_with("LPT"))
        && stem.chars().count() == 4
        && stem.ends_with(char::is_numeric);
    name.contains(':')
        || name.ends_with(['.', ' '])
        || is_port
        || ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"].contains(&stem.as_str())
}
