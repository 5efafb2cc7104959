//! Finding the files below a folder, level by level, through handles that cannot be led outside the root.

use super::{
    Checked,
    checked::{Cursor, open_entry},
    glob::Glob,
};
use crate::{
    disk,
    error::Result,
    git::{IgnoreRules, Repository},
};
use rayon::prelude::*;
use std::{io, path::Path, sync::Arc};

const ALWAYS_SKIPPED: [&str; 2] = ["node_modules", "dist"];
/// With fewer folders in a level, threads cost more than they save.
const PARALLEL_FROM: usize = 24;
const LARGEST_IGNORE_FILE: usize = 1 << 20;

#[derive(Default)]
pub struct Options {
    pub max_depth: Option<usize>,
    pub max_files: Option<usize>,
    pub include_hidden: bool,
    pub include_ignored: bool,
    pub include_links: bool,
    pub glob: Option<Glob>,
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
    rules: Option<Arc<IgnoreRules>>,
    /// It is walked only for the files in it that were added by force.
    is_ignored: bool,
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
}

pub fn walk(start: &Checked, options: &Options) -> Result<Walked> {
    let handle = start.open_folder()?;
    let walker = Walker { start, options };
    let repository = Repository::around(&start.real).filter(|_| !options.include_ignored);
    let rules =
        repository.map(|repository| IgnoreRules::above(&repository, &start.sandbox.protection.git, &start.real));
    let top = walker.read(&mut Cursor::new(&handle), &Folder { prefix: String::new(), rules, is_ignored: false });
    let mut level = vec![top.map_err(|error| start.failure(error))?];
    let mut walked = Walked::default();
    for depth in 1.. {
        start.cancel.check()?;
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
    options.glob.iter().for_each(|glob| glob.prefer_literal_matches(&mut walked.files));
    Ok(walked)
}

impl Walker<'_> {
    fn read(&self, cursor: &mut Cursor, folder: &Folder) -> io::Result<Contents> {
        self.start.cancel.check().map_err(io::Error::other)?;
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
        let mut rules = nested
            .map(|repository| IgnoreRules::of(&repository, &self.start.sandbox.protection.git))
            .or(folder.rules.clone());
        if has(".gitignore") {
            let file = open_entry(handle, ".gitignore".as_ref(), false);
            let patterns = file.and_then(|file| disk::read_range(&file, 0, LARGEST_IGNORE_FILE)).unwrap_or_default();
            rules = rules.map(|rules| rules.with_patterns(here.components().as_path(), &patterns));
        }
        for (name, kind) in entries {
            let is_skipped = !self.options.include_ignored && kind.is_dir() && ALWAYS_SKIPPED.contains(&name.as_str());
            if name == ".git" || name.starts_with('.') && !self.options.include_hidden || is_skipped {
                continue;
            }
            let ignoring = rules.as_ref().filter(|rules| {
                folder.is_ignored || !rules.is_empty() && rules.ignores(&here.join(&name), kind.is_dir())
            });
            if ignoring.is_some_and(|rules| !rules.tracks(&here.join(&name), kind.is_dir())) {
                continue;
            }
            let path = [&folder.prefix, name.as_str()].concat();
            if kind.is_dir() {
                let is_closed = self.start.guard.as_ref().is_some_and(|guard| guard.closes_folder(&here.join(&name)));
                if !is_closed && !self.options.glob.as_ref().is_some_and(|glob| glob.excludes(&path)) {
                    contents.folders.push(Folder {
                        prefix: path + "/",
                        rules: rules.clone(),
                        is_ignored: ignoring.is_some(),
                    });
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
