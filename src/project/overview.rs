//! A whole repository in one answer.

use super::{
    ecosystems::{self, Facts},
    languages,
    member_folders::member_folders,
    pnpm_workspace, workspace,
};
use crate::{
    error::Result,
    files::{Checked, walk},
    git::Repository,
    limits,
};
use rayon::prelude::*;
use schemars::JsonSchema;
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet, HashMap};

/// More than this many files say nothing new about a project.
const MOST_FILES: usize = 300_000;
/// Up to this many are not worth starting threads for.
const FEW_MANIFESTS: usize = 32;

#[derive(Serialize, JsonSchema)]
pub struct Package {
    pub name: String,
    pub path: String,
    pub ecosystem: String,
}

#[derive(Serialize, JsonSchema)]
pub struct Task {
    pub name: String,
    pub package: String,
    pub command: String,
}

#[derive(Serialize, JsonSchema, Default)]
pub struct Overview {
    pub root: String,
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub branch: Option<String>,
    pub ecosystems: BTreeSet<String>,
    pub frameworks: BTreeSet<String>,
    pub languages: BTreeMap<String, usize>,
    /// The shallowest first, so that a cut keeps the top of the tree.
    pub packages: Vec<Package>,
    pub tasks: Vec<Task>,
    pub warnings: Vec<String>,
    pub truncated: bool,
}

/// A manifest and what came of reading it.
struct Manifest<'a> {
    folder: &'a str,
    facts: Result<Facts>,
}

fn folder_of(path: &str) -> &str {
    path.rsplit_once('/').map_or(".", |(folder, _)| folder)
}

fn file_name(path: &str) -> &str {
    path.rsplit_once('/').map_or(path, |(_, name)| name)
}

/// Those that the walk skips: a hidden justfile, and workspace members in folders such as `dist`.
fn unlisted_manifests(root: &Checked, listed: &[String]) -> Vec<String> {
    let members = member_folders(root, &workspace::root_package(root).unwrap_or_default().workspaces);
    let listed: foldhash::HashSet<_> = listed.iter().filter_map(|path| path.strip_suffix("/package.json")).collect();
    // A manifest in a package's build output is no package of its own.
    let is_in_package = |folder: &str| {
        listed.contains(folder) || folder.match_indices('/').any(|(at, _)| listed.contains(&folder[..at]))
    };
    let members = members.into_iter().filter(|folder| !is_in_package(folder) && !root.real.join(folder).is_symlink());
    members
        .map(|folder| folder + "/package.json")
        .chain(root.real.join(".justfile").symlink_metadata().is_ok().then(|| ".justfile".into()))
        .collect()
}

fn files_per_language(files: &[String]) -> BTreeMap<String, usize> {
    // Counted by extension first, since finding a language is slow.
    let mut extensions = foldhash::HashMap::<&str, usize>::default();
    for (_, extension) in files.iter().filter_map(|path| file_name(path).rsplit_once('.')) {
        *extensions.entry(extension).or_default() += 1;
    }
    let mut counts = BTreeMap::new();
    for (extension, count) in extensions {
        if let Some(language) = languages::language(extension) {
            *counts.entry(language.to_owned()).or_default() += count;
        }
    }
    counts
}

fn read_manifests<'a>(root: &Checked, files: impl Iterator<Item = &'a String>) -> Vec<Manifest<'a>> {
    let found: Vec<_> =
        files.filter_map(|path| Some((path.as_str(), ecosystems::reader_for(file_name(path))?))).collect();
    let read = |&(path, reader): &(&'a str, ecosystems::Reader)| {
        let text = root.join(path).and_then(|file| file.read_text(&limits::MANIFEST));
        let facts = text.and_then(|text| reader(&text).map_err(|error| error.at(path)));
        Manifest { folder: folder_of(path), facts }
    };
    if found.len() > FEW_MANIFESTS { found.par_iter().map(read).collect() } else { found.iter().map(read).collect() }
}

/// The first name that a manifest gives in each folder, which those without a name borrow.
fn names_by_folder<'a>(manifests: &[Manifest<'a>]) -> HashMap<&'a str, String> {
    let mut names = HashMap::new();
    for manifest in manifests {
        if let Ok(Facts { name: Some(name), .. }) = &manifest.facts {
            names.entry(manifest.folder).or_insert_with(|| name.clone());
        }
    }
    names
}

pub fn inspect(root: &Checked) -> Result<Overview> {
    let options = walk::Options { max_files: Some(MOST_FILES), include_links: true, ..walk::Options::default() };
    let walked = walk::walk(root, &options)?;
    let unlisted = unlisted_manifests(root, &walked.files);
    let manifests = read_manifests(root, walked.files.iter().chain(&unlisted));
    let mut names = names_by_folder(&manifests);
    let folder_name = root.real.file_name().unwrap_or(root.real.as_os_str()).to_string_lossy();

    let mut overview = Overview {
        root: root.real.to_string_lossy().into_owned(),
        name: names.entry(".").or_insert(folder_name.into_owned()).clone(),
        branch: Repository::around(&root.real).and_then(|repository| repository.branch()),
        languages: files_per_language(&walked.files),
        truncated: walked.cut_by_count,
        ..Overview::default()
    };
    if walked.cut_by_count {
        overview.warnings.push(format!("only the first {MOST_FILES} files were looked at"));
    }
    for Manifest { folder, facts } in manifests {
        match facts {
            Ok(facts) => overview.add(folder, facts, names.get(folder).map_or(folder, String::as_str)),
            Err(error) => overview.warnings.push(error.cause),
        }
    }
    if let Err(error) = pnpm_workspace::patterns(root) {
        overview.warnings.push(error.cause);
    }
    Ok(overview)
}

impl Overview {
    fn add(&mut self, folder: &str, facts: Facts, folder_label: &str) {
        let name = facts.name.unwrap_or_else(|| folder_label.to_owned());
        let frameworks = facts.dependencies.iter().filter_map(|dependency| languages::framework(dependency));
        self.frameworks.extend(frameworks.map(str::to_owned));
        for task in facts.tasks {
            self.tasks.push(Task { name: task.name, package: name.clone(), command: task.command });
        }
        if let Some(ecosystem) = facts.ecosystem {
            self.ecosystems.insert(ecosystem.name().into());
            if facts.is_package {
                self.packages.push(Package { name, path: folder.to_owned(), ecosystem: ecosystem.name().into() });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_extensions_of_one_language_are_counted_together() {
        let files = ["a.ts", "src/b.tsx", "lib.rs/README"].map(String::from);
        assert_eq!(files_per_language(&files), BTreeMap::from([("TypeScript".into(), 2)]));
    }
}
