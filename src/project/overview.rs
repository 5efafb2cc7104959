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

fn split(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or((".", path))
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

pub fn inspect(root: &Checked) -> Result<Overview> {
    let options = walk::Options { max_files: Some(MOST_FILES), include_links: true, ..walk::Options::default() };
    let walked = walk::walk(root, &options)?;
    let mut overview = Overview {
        root: root.real.to_string_lossy().into_owned(),
        branch: Repository::around(&root.real).and_then(|repository| repository.branch()),
        truncated: walked.cut_by_count,
        warnings: Vec::from_iter(
            walked.cut_by_count.then(|| format!("only the first {MOST_FILES} files were looked at")),
        ),
        ..Overview::default()
    };
    let mut extensions = foldhash::HashMap::<&str, usize>::default();
    for (_, extension) in walked.files.iter().filter_map(|path| split(path).1.rsplit_once('.')) {
        *extensions.entry(extension).or_default() += 1;
    }
    for (language, count) in
        extensions.into_iter().filter_map(|(extension, count)| Some((languages::language(extension)?, count)))
    {
        *overview.languages.entry(language.into()).or_default() += count;
    }

    let unlisted = unlisted_manifests(root, &walked.files);
    let manifests: Vec<_> = walked
        .files
        .iter()
        .chain(&unlisted)
        .filter_map(|path| Some((path.as_str(), ecosystems::reader_for(split(path).1)?)))
        .collect();
    let read = |&(path, reader): &(&str, ecosystems::Reader)| {
        reader(&root.join(path)?.read_text(&limits::MANIFEST)?).map_err(|error| error.at(path))
    };
    let results: Vec<Result<Facts>> = if manifests.len() > 32 {
        manifests.par_iter().map(read).collect()
    } else {
        manifests.iter().map(read).collect()
    };
    let mut names = HashMap::new();
    for ((path, _), facts) in manifests.iter().zip(&results) {
        if let Ok(Facts { name: Some(name), .. }) = facts {
            names.entry(split(path).0).or_insert(name.clone());
        }
    }
    let folder_name = root.real.file_name().unwrap_or(root.real.as_os_str()).to_string_lossy();
    overview.name = names.entry(".").or_insert(folder_name.into_owned()).clone();
    for ((path, _), facts) in manifests.iter().zip(results) {
        let folder = split(path).0;
        match facts {
            Ok(facts) => overview.add(folder, facts, names.get(folder).map_or(folder, String::as_str)),
            Err(error) => overview.warnings.push(error.cause),
        }
    }
    overview.warnings.extend(pnpm_workspace::patterns(root).err().map(|error| error.cause));
    Ok(overview)
}

impl Overview {
    fn add(&mut self, folder: &str, facts: Facts, folder_label: &str) {
        let name = facts.name.unwrap_or_else(|| folder_label.to_owned());
        self.ecosystems.extend(facts.ecosystem.map(str::to_owned));
        self.frameworks.extend(
            facts.dependencies.iter().filter_map(|dependency| languages::framework(dependency)).map(str::to_owned),
        );
        self.tasks.extend(facts.tasks.into_iter().map(|(task, command)| Task {
            name: task,
            package: name.clone(),
            command,
        }));
        if let Some(ecosystem) = facts.ecosystem.filter(|_| facts.is_package) {
            self.packages.push(Package { name, path: folder.to_owned(), ecosystem: ecosystem.into() });
        }
    }
}
