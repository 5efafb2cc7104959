//! Finding the files below a folder, level by level, through handles that cannot be led outside the root.

use super::{Access, Checked, checked::Cursor, ignore_rules::Rules, protection::Guard};
use crate::{
    error::{Error, Result},
    git::Repository,
};
use globset::{GlobBuilder, GlobMatcher};
use rayon::prelude::*;
use std::{io, path::Path, sync::Arc};

const ALWAYS_SKIPPED: [&str; 2] = ["node_modules", "dist"];
/// With fewer folders in a level, threads cost more than they save.
const PARALLEL_FROM: usize = 24;

#[derive(Default)]
pub struct Options {
    pub max_depth: Option<usize>,
    pub max_files: Option<usize>,
    pub include_hidden: bool,
    pub include_ignored: bool,
    pub include_links: bool,
    pub glob: Option<Glob>,
}

pub struct Glob {
    matcher: GlobMatcher,
    is_negated: bool,
}

impl Glob {
    /// A glob with no `/` matches at any depth. A leading `!` inverts it.
    pub fn parse(glob: Option<&str>) -> Result<Option<Self>> {
        let Some(glob) = glob.filter(|glob| !glob.is_empty()) else { return Ok(None) };
        crate::limits::QUERY.check(glob.chars().count())?;
        let (is_negated, pattern) =
            glob.strip_prefix('!').map_or((false, glob), |rest| (true, rest.trim_end_matches('/')));
        let pattern = if cfg!(windows) { pattern.replace('\\', "/") } else { pattern.to_owned() };
        let anchored = match pattern.contains('/') {
            true => pattern.trim_start_matches("./").trim_start_matches('/').to_owned(),
            false => format!("**/{pattern}"),
        };
        let bad = |error: globset::Error| {
            Error::usage("glob", error.kind().to_string(), "Use a glob such as *.rs or src/**/*.{ts,tsx}.")
        };
        let glob = GlobBuilder::new(&anchored).literal_separator(true).build().map_err(bad)?;
        // A set reports a pattern that is too complex, where a single matcher would panic.
        globset::GlobSet::new([&glob]).map_err(bad)?;
        Ok(Some(Self { matcher: glob.compile_matcher(), is_negated }))
    }

    pub fn admits(&self, path: &str) -> bool {
        self.matcher.is_match(path) != self.is_negated
    }
}

#[derive(Default)]
pub struct Walked {
    /// Relative and `/`-separated: by depth, then by name.
    pub files: Vec<String>,
    pub cut_by_depth: bool,
    pub cut_by_count: bool,
    /// Unreadable folders, special files, broken links and names that are not Unicode.
    pub skipped: usize,
}

struct Folder {
    /// Empty, or ending in `/`.
    prefix: String,
    rules: Option<Arc<Rules>>,
}

#[derive(Default)]
struct Contents {
    files: Vec<String>,
    folders: Vec<Folder>,
    skipped: usize,
}

struct Walker<'a> {
    start: &'a Checked<'a>,
    options: &'a Options,
    guard: Option<Guard<'a>>,
}

pub fn walk(start: &Checked, options: &Options) -> Result<Walked> {
    let handle = start.open_folder()?;
    let walker = Walker { start, options, guard: start.sandbox.guard(Access::Read, &start.real) };
    let rules = (!options.include_ignored).then(|| Rules::above(&start.real, &start.sandbox.home)).flatten();
    let top = walker.read(&mut Cursor::new(&handle), &Folder { prefix: String::new(), rules });
    let mut level = vec![top.map_err(|error| start.failure(&error))?];
    let mut walked = Walked::default();
    for depth in 1.. {
        if options.max_depth.is_some_and(|most| depth > most) {
            walked.cut_by_depth = level.iter().any(|found| !found.files.is_empty() || !found.folders.is_empty());
            break;
        }
        let mut folders = Vec::new();
        for mut found in level {
            walked.files.append(&mut found.files);
            folders.append(&mut found.folders);
            walked.skipped += found.skipped;
        }
        if let Some(most) = options.max_files.filter(|&most| walked.files.len() > most) {
            walked.files.truncate(most);
            walked.cut_by_count = true;
            break;
        }
        let read = |cursor: &mut Cursor, folder: &Folder| {
            walker.read(cursor, folder).unwrap_or(Contents { skipped: 1, ..Contents::default() })
        };
        level = match folders.len() {
            0 => break,
            1..PARALLEL_FROM => {
                folders.iter().scan(Cursor::new(&handle), |cursor, folder| Some(read(cursor, folder))).collect()
            }
            _ => folders.par_iter().map_init(|| Cursor::new(&handle), read).collect(),
        };
    }
    Ok(walked)
}

impl Walker<'_> {
    fn read(&self, cursor: &mut Cursor, folder: &Folder) -> io::Result<Contents> {
        let handle = cursor.enter(Path::new(&folder.prefix))?;
        let mut contents = Contents::default();
        let mut entries = Vec::new();
        for entry in handle.entries()? {
            let entry = entry?;
            // Some file systems give no type with the name.
            let kind = entry.file_type().ok().filter(|kind| kind.is_file() || kind.is_dir());
            match (entry.file_name().into_string(), kind.or_else(|| Some(entry.metadata().ok()?.file_type()))) {
                (Ok(name), Some(kind)) => entries.push((name, kind)),
                _ => contents.skipped += 1,
            }
        }
        entries.sort_unstable_by(|a, b| a.0.cmp(&b.0));

        let here = self.start.real.join(&folder.prefix);
        let has = |wanted: &str| !self.options.include_ignored && entries.iter().any(|(name, _)| name == wanted);
        let nested =
            (has(".git") && !folder.prefix.is_empty()).then(|| Repository::at(here.components().as_path())).flatten();
        let mut rules =
            nested.map(|repository| Rules::of(&repository, &self.start.sandbox.home)).or(folder.rules.clone());
        if has(".gitignore") {
            rules = rules.map(|rules| rules.with_gitignore_of(here.components().as_path(), handle));
        }
        for (name, kind) in entries {
            let is_ignored = || {
                rules.as_ref().is_some_and(|rules| !rules.is_empty() && rules.ignores(&here.join(&name), kind.is_dir()))
            };
            let is_skipped = !self.options.include_ignored && kind.is_dir() && ALWAYS_SKIPPED.contains(&name.as_str());
            if name == ".git" || name.starts_with('.') && !self.options.include_hidden || is_skipped || is_ignored() {
                continue;
            }
            let path = [&folder.prefix, name.as_str()].concat();
            if kind.is_dir() {
                let is_closed = |guard: &Guard| {
                    guard.closed_name(name.as_ref(), true).is_some() || guard.data_folder == here.join(&name)
                };
                let is_excluded = self.options.glob.as_ref().is_some_and(|glob| glob.is_negated && !glob.admits(&path));
                if !is_excluded && !self.guard.as_ref().is_some_and(is_closed) {
                    contents.folders.push(Folder { prefix: path + "/", rules: rules.clone() });
                }
            } else if self.options.glob.as_ref().is_none_or(|glob| glob.admits(&path)) {
                match kind
                    .is_symlink()
                    .then(|| self.start.join(&path).ok().and_then(|target| target.real.metadata().ok()))
                {
                    None if kind.is_file() => contents.files.push(path),
                    Some(Some(target)) => {
                        contents.files.extend((target.is_file() && self.options.include_links).then_some(path))
                    }
                    _ => contents.skipped += 1,
                }
            }
        }
        Ok(contents)
    }
}
