//! Globs as people and models write them.

use super::Checked;
use crate::{
    disk::paths,
    error::{Error, Result},
    limits,
};
use globset::{GlobBuilder, GlobSet};
use std::path::Path;

pub struct Glob {
    /// Reads brackets both as a set of characters and as part of a name, as in `app/[slug]/page.tsx`.
    lenient: GlobSet,
    /// Reads them as part of a name only. Nothing if there are none.
    literal: Option<GlobSet>,
    is_negated: bool,
}

fn compile(patterns: impl IntoIterator<Item = String>) -> Result<GlobSet, globset::Error> {
    let build = |pattern: String| GlobBuilder::new(&pattern).literal_separator(true).build();
    GlobSet::new(patterns.into_iter().map(build).collect::<Result<Vec<_>, _>>()?)
}

/// The length of the `[…]` or `{…}` that `text` begins with, if it could be part of a name.
fn group_length(text: &str) -> Option<usize> {
    let close = if text.starts_with('[') { ']' } else { '}' };
    let end = text.find(close)?;
    let is_name = !text[..end].contains('/') && (close == ']' || !text[..end].contains(','));
    is_name.then(|| text.len() - text[end..].trim_start_matches(close).len())
}

/// `pattern` with each such group spelled by `spell`.
fn respell_groups(mut pattern: &str, spell: impl Fn(&str) -> String) -> String {
    let mut spelled = String::new();
    while let Some(start) = pattern.find(['[', '{']) {
        let (before, rest) = pattern.split_at(start);
        let length = group_length(rest).filter(|_| !before.ends_with('\\'));
        spelled += before;
        spelled += &length.map_or_else(|| rest[..1].to_owned(), |length| spell(&rest[..length]));
        pattern = &rest[length.unwrap_or(1)..];
    }
    spelled + pattern
}

fn either_reading(group: &str) -> String {
    let literal = globset::escape(group);
    if globset::Glob::new(group).is_ok() { format!("{{{literal},{group}}}") } else { literal }
}

/// The part of `pattern` below `folder`, if it begins with the path of that folder.
fn below(pattern: &str, folder: &Checked) -> Option<String> {
    let names_folder = |start: &str| {
        let path = if start.is_empty() { "/" } else { start };
        folder.sandbox.check(Path::new(path), super::Access::Read).is_ok_and(|found| found.real == folder.real)
    };
    let ends = pattern.match_indices('/').map(|(at, _)| at);
    let end =
        ends.take_while(|&end| !pattern[..end].contains(['*', '?'])).find(|&end| names_folder(&pattern[..end]))?;
    Some(pattern[end + 1..].to_owned())
}

/// What `pattern` can mean, relative to `folder`.
fn readings(pattern: &str, folder: &Checked) -> Vec<String> {
    if !pattern.contains('/') {
        return vec![format!("**/{pattern}")];
    }
    let pattern = if pattern.ends_with('/') { format!("{pattern}**") } else { pattern.to_owned() };
    let anchored = pattern.trim_prefix("./").trim_start_matches('/').to_owned();
    [anchored].into_iter().chain(below(&pattern, folder)).collect()
}

impl Glob {
    /// A glob with no `/` matches at any depth. Any other goes by `folder`, or begins with the path of that folder.
    /// A leading `!` inverts it.
    pub fn parse(glob: &str, folder: &Checked) -> Result<Self> {
        limits::QUERY.check(glob.chars().count())?;
        let glob = paths::slashed(Path::new(glob));
        let is_negated = glob.starts_with('!');
        let readings = readings(if is_negated { glob[1..].trim_end_matches('/') } else { &glob }, folder);
        let spelled = |spell: fn(&str) -> String| compile(readings.iter().map(|text| respell_groups(text, spell)));
        let lenient = spelled(either_reading).map_err(|error| {
            Error::usage("glob", error.kind().to_string(), "Use a glob such as *.rs or src/**/*.{ts,tsx}.")
        })?;
        let literal = (!is_negated && glob.contains('[')).then(|| spelled(globset::escape).ok()).flatten();
        Ok(Self { lenient, literal, is_negated })
    }

    pub fn admits(&self, path: &str) -> bool {
        self.lenient.is_match(path) != self.is_negated
    }

    /// Whether it rules out all of the folder at `path`.
    pub fn excludes(&self, path: &str) -> bool {
        self.is_negated && !self.admits(path)
    }

    /// If files exist under the very names in the glob, those alone were meant.
    pub fn prefer_literal_matches(&self, paths: &mut Vec<String>) {
        if let Some(literal) = self.literal.as_ref().filter(|literal| paths.iter().any(|path| literal.is_match(path))) {
            paths.retain(|path| literal.is_match(path));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    fn matches(pattern: &str, path: &str) -> bool {
        compile([respell_groups(pattern, either_reading)]).unwrap().is_match(path)
    }

    #[test]
    fn brackets_are_still_a_set_of_characters() {
        assert!(matches("[a-c]*.{ts,tsx}", "b1.tsx") && !matches("[a-c]*.{ts,tsx}", "d1.tsx"));
    }

    #[test]
    fn one_glob_may_have_brackets_of_both_kinds() {
        assert!(matches("[id]/[a-c].ts", "[id]/b.ts"));
    }

    proptest! {
        #![proptest_config(crate::seeded())]
        #[test]
        fn a_route_matches_its_own_path(path in r"((\[{1,2}(\.\.\.)?[a-z_-]{1,6}\]{1,2}|\{\{[a-z.]{1,5}\}\}|\(x\)|app)/){1,3}a\.ts") {
            prop_assert!(matches(&path, &path));
        }
    }
}
