//! Finding the folders that a workspace's patterns name.

use super::glob;
use crate::{
    disk::paths,
    files::{Checked, glob::Glob, walk},
    limits,
};
use std::{
    collections::{HashMap, HashSet},
    path::Path,
};

/// Patterns that share this share one walk.
#[derive(PartialEq, Eq, Hash)]
struct Extent {
    start: String,
    depth: usize,
}

type Walks = HashMap<Extent, Vec<String>>;

/// The members' folders below `top`, in npm's order: by pattern, then by path.
pub fn member_folders(top: &Checked, patterns: &[String]) -> Vec<String> {
    let included = patterns.iter().filter(|pattern| !pattern.starts_with('!'));
    let excluded: Vec<_> = patterns.iter().filter_map(|pattern| pattern.strip_prefix('!')).map(glob::matcher).collect();
    let is_excluded =
        |folder: &str| excluded.iter().any(|matches| matches(folder) || matches(&format!("{folder}/package.json")));
    let mut walks = Walks::new();
    let mut folders: Vec<_> =
        included.filter_map(|pattern| folders_matching(top, pattern, &mut walks)).flatten().collect();
    let mut seen = HashSet::new();
    folders.retain(|folder| !is_excluded(folder) && seen.insert(folder.clone()));
    folders
}

/// The packages inside `top` that one pattern finds.
fn folders_matching(top: &Checked, pattern: &str, walks: &mut Walks) -> Option<Vec<String>> {
    let parts: Vec<_> = pattern.split(['/', '\\']).filter(|part| !["", "."].contains(part)).collect();
    let literal_parts = parts.iter().take_while(|part| !part.contains(['*', '?', '[', '{'])).count();
    let (literal, wild) = parts.split_at(literal_parts);
    let start = top.join(literal.join("/")).ok()?;
    let prefix = paths::slashed(&start.real.strip_prefix(&top.real).ok()?.join(""));
    let depth = if pattern.contains("**") { limits::DEPTH.most } else { wild.len() + 1 };
    let candidates =
        walks.entry(Extent { start: prefix.clone(), depth }).or_insert_with(|| package_folders(&start, depth));

    let matches = glob::matcher(&wild.join("/"));
    let found = candidates.iter().filter(|folder| if folder.is_empty() { wild.is_empty() } else { matches(folder) });
    let from_top = found.map(|folder| format!("{prefix}{folder}").trim_end_matches('/').to_owned());
    Some(from_top.filter(|folder| !folder.is_empty()).collect())
}

/// The folders with a manifest, even those that a listing would skip. `start` itself is the empty path.
fn package_folders(start: &Checked, depth: usize) -> Vec<String> {
    let options = walk::Options {
        max_depth: Some(depth),
        max_files: Some(limits::FILES.most),
        include_ignored: true,
        glob: Glob::parse("!node_modules", start).ok(),
        ..walk::Options::default()
    };
    let files = walk::walk(start, &options).map_or(Vec::new(), |walked| walked.files);
    let folder_of_manifest = |path: &String| {
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
        (name == "package.json").then(|| folder.to_owned())
    };
    let mut folders: Vec<_> = files.iter().filter_map(folder_of_manifest).chain(linked_packages(start)).collect();
    folders.sort_by_cached_key(|folder| folder.to_lowercase());
    folders
}

/// The symlinks in `folder` that lead to a package. A walk does not enter them, but the managers do.
fn linked_packages(folder: &Checked) -> impl Iterator<Item = String> {
    let entries = folder.real.read_dir().into_iter().flatten().flatten();
    let links = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_symlink()));
    let is_package =
        |name: &String| folder.join(Path::new(name).join("package.json")).is_ok_and(|manifest| manifest.real.is_file());
    links
        .filter_map(|link| link.file_name().into_string().ok())
        .filter(|name| !name.starts_with('.') && name != "node_modules")
        .filter(is_package)
}
