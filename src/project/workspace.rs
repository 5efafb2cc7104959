//! The packages of an npm, pnpm or yarn workspace.

use super::package::Package;
use crate::{
    disk::paths,
    error::{Error, Result},
    files::{Checked, glob::Glob, walk},
    limits,
};
use globset::GlobBuilder;
use std::{
    collections::{HashMap, HashSet},
    path::{Path, PathBuf},
    rc::Rc,
};
use yaml_rust2::parser::{Event, Parser};

pub struct Member {
    pub folder: PathBuf,
    /// Its name, or failing that its folder's.
    pub label: String,
    pub package: Package,
}

impl Member {
    pub fn new(package: Package, folder: &Path) -> Rc<Self> {
        let label = package
            .name
            .clone()
            .unwrap_or_else(|| folder.file_name().unwrap_or_default().to_string_lossy().into_owned());
        Rc::new(Self { folder: folder.to_owned(), label, package })
    }
}

/// The folder and those above it, within the sandbox and the repository.
pub fn upwards<'a>(folder: &Checked<'a>) -> impl Iterator<Item = Checked<'a>> {
    std::iter::successors(folder.join(".").ok(), |folder| {
        let is_top =
            folder.real.join(".git").exists() || folder.real.file_name().is_none_or(|name| name == "node_modules");
        folder.join("..").ok().filter(|_| !is_top)
    })
}

/// The `packages` of a `pnpm-workspace.yaml` in `folder`. Read as events, so that aliases cannot multiply.
pub fn pnpm_patterns(folder: &Checked) -> Result<Option<Vec<String>>> {
    let Some(file) = folder.join("pnpm-workspace.yaml").ok().filter(|file| file.real.exists()) else { return Ok(None) };
    let text = file.read_text(&limits::MANIFEST)?;
    let mut parser = Parser::new_from_str(&text);
    let (mut patterns, mut depth, mut in_packages) = (Vec::new(), 0, false);
    loop {
        match parser.next_token().map_err(|error| Error::new(format!("{}: {error}", file.shown), "Fix the file."))?.0 {
            Event::StreamEnd => return Ok(Some(patterns)),
            Event::MappingStart(..) | Event::SequenceStart(..) => depth += 1,
            Event::MappingEnd | Event::SequenceEnd => depth -= 1,
            Event::Scalar(key, ..) if depth == 1 => in_packages = key == "packages",
            Event::Scalar(pattern, ..) if depth == 2 && in_packages => patterns.push(pattern),
            _ => {}
        }
    }
}

/// The root package of the workspace in `folder`, if there is one. pnpm needs no `package.json` there.
pub fn package_at(folder: &Checked) -> Option<Package> {
    let bare = || Some(Package { workspaces: pnpm_patterns(folder).ok()??, ..Package::default() });
    let package = folder.join(".").and_then(Package::at).map(|found| found.0).ok().or_else(bare);
    package.filter(|package| !package.workspaces.is_empty())
}

/// A test for `pattern`, in which `*` stays within one part of a path.
pub fn glob(pattern: &str) -> impl Fn(&str) -> bool + use<> {
    let glob = GlobBuilder::new(pattern.trim_start_matches("./").trim_end_matches('/')).literal_separator(true).build();
    let set = glob.and_then(|glob| globset::GlobSet::new([glob])).unwrap_or_default();
    move |text| set.is_match(text)
}

/// The folders with a manifest, by where a walk began and how deep it went.
type Walks = HashMap<(String, usize), Vec<String>>;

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

/// The packages inside `top` that one pattern finds, even those that a listing would skip.
fn folders_matching(top: &Checked, pattern: &str, walks: &mut Walks) -> Option<Vec<String>> {
    let parts: Vec<_> = pattern.split(['/', '\\']).filter(|part| !["", "."].contains(part)).collect();
    let (fixed, wild) = parts.split_at(parts.iter().take_while(|part| !part.contains(['*', '?', '[', '{'])).count());
    let start = top.join(fixed.join("/")).ok()?;
    let prefix = paths::slashed(&start.real.strip_prefix(&top.real).ok()?.join(""));
    let depth = if pattern.contains("**") { limits::DEPTH.most } else { wild.len() + 1 };
    let walk = || {
        let options = walk::Options {
            max_depth: Some(depth),
            max_files: Some(limits::FILES.most),
            include_ignored: true,
            glob: Glob::parse("!node_modules", &start).ok(),
            ..walk::Options::default()
        };
        let files = walk::walk(&start, &options).map_or(Vec::new(), |walked| walked.files);
        let folder = |path: &String| {
            let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
            (name == "package.json").then(|| folder.to_owned())
        };
        let mut folders: Vec<_> = files.iter().filter_map(folder).collect();
        folders.extend(linked_packages(&start));
        folders.sort_by_cached_key(|folder| folder.to_lowercase());
        folders
    };
    let matches = glob(&wild.join("/"));
    let found = walks.entry((prefix.clone(), depth)).or_insert_with(walk).iter();
    let found = found.filter(|folder| if folder.is_empty() { wild.is_empty() } else { matches(folder) });
    Some(
        found
            .map(|folder| format!("{prefix}{folder}").trim_end_matches('/').to_owned())
            .filter(|folder| !folder.is_empty())
            .collect(),
    )
}

/// The members' folders below `top`, in npm's order: by pattern, then by path.
pub fn member_folders(top: &Checked, patterns: &[String]) -> Vec<String> {
    let excluded: Vec<_> = patterns.iter().filter_map(|pattern| pattern.strip_prefix('!')).map(glob).collect();
    let is_excluded =
        |folder: &str| excluded.iter().any(|matches| matches(folder) || matches(&format!("{folder}/package.json")));
    let (included, mut seen) = (patterns.iter().filter(|pattern| !pattern.starts_with('!')), HashSet::new());
    let mut walks = HashMap::new();
    let mut folders: Vec<_> =
        included.filter_map(|pattern| folders_matching(top, pattern, &mut walks)).flatten().collect();
    folders.retain(|folder| !is_excluded(folder) && seen.insert(folder.clone()));
    folders
}

#[derive(Default)]
pub struct Workspace {
    pub root: Option<Rc<Member>>,
    pub members: Vec<Rc<Member>>,
    pub warnings: Vec<String>,
}

impl Workspace {
    pub fn around(folder: &Checked) -> Self {
        let root = upwards(folder).find_map(|folder| Some((package_at(&folder)?, folder)));
        let Some((package, top)) = root else { return Self::default() };
        let mut workspace = Self::default();
        for folder in member_folders(&top, &package.workspaces) {
            match top.join(Path::new(&folder).join("package.json")).and_then(|manifest| Package::read(&manifest)) {
                Ok(package) => workspace.members.push(Member::new(package, &top.real.join(folder))),
                Err(error) => workspace.warnings.push(error.cause),
            }
        }
        Self { root: Some(Member::new(package, &top.real)), ..workspace }
    }
}
