//! The aliases in `~/.ssh/config`, which a remote may use for its host.

use super::read;
use crate::disk::{self, paths};
use globset::Glob;
use std::path::{Path, PathBuf};

const DEEPEST_INCLUDE: usize = 4;

fn matches(pattern: &str, name: &str) -> bool {
    match pattern.contains(['*', '?']) {
        true => Glob::new(pattern).is_ok_and(|glob| glob.compile_matcher().is_match(name)),
        false => pattern.eq_ignore_ascii_case(name),
    }
}

/// The files that an `Include` names, with wildcards in the last part.
fn included(pattern: &str, home: &Path) -> Vec<PathBuf> {
    let pattern = home.join(".ssh").join(paths::expand_home(pattern.as_ref(), home));
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let beside = std::fs::read_dir(disk::parent(&pattern)).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut files: Vec<_> = beside.filter(|path| matches(&name(&pattern), &name(path))).collect();
    files.sort();
    files
}

/// The first `HostName` in `config` that holds for `alias`. `include` looks for one in the files of a pattern.
fn find(config: &str, alias: &str, include: impl Fn(&str) -> Option<String>) -> Option<String> {
    let mut applies = true;
    for line in config.lines() {
        let mut words = line.split([' ', '\t', '=']).map(|word| word.trim_matches('"')).filter(|word| !word.is_empty());
        match words.next().map(str::to_lowercase).as_deref() {
            Some("host") => {
                let (barred, wanted): (Vec<_>, Vec<_>) = words.partition(|pattern| pattern.starts_with('!'));
                applies = wanted.iter().any(|pattern| matches(pattern, alias))
                    && !barred.iter().any(|pattern| matches(&pattern[1..], alias));
            }
            Some("match") => applies = false,
            Some("hostname") if applies => return Some(words.next()?.replace("%h", alias).to_lowercase()),
            Some("include") if applies && let Some(name) = words.find_map(&include) => return Some(name),
            _ => {}
        }
    }
    None
}

fn find_in_file(file: &Path, alias: &str, home: &Path, depth: usize) -> Option<String> {
    let include = |pattern: &str| {
        let files = if depth < DEEPEST_INCLUDE { included(pattern, home) } else { Vec::new() };
        files.iter().find_map(|file| find_in_file(file, alias, home, depth + 1))
    };
    find(&read(file)?, alias, include)
}

pub fn host_name(alias: &str, home: &Path) -> Option<String> {
    find_in_file(&home.join(".ssh").join("config"), alias, home, 0)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    fn find(config: &str) -> Option<String> {
        super::find(config, "work", |pattern| Some(format!("from {pattern}")))
    }

    #[test]
    fn the_first_block_that_matches_counts() {
        let config = "Host home\n  HostName a\nHost=other w*\r\n\thostname \"GitHub.com\"\r\nHost *\n  HostName c\n";
        assert_eq!(find(config).unwrap(), "github.com");
    }

    #[test]
    fn a_negated_pattern_bars_its_block() {
        assert_eq!(find("Host * !work\nHostName a\n"), None);
    }

    #[test]
    fn an_include_counts_where_it_stands() {
        assert_eq!(find("Host home\nInclude a\nHost work\nInclude b\nHostName c").unwrap(), "from b");
    }

    proptest! {
        #![proptest_config(crate::seeded())]
        #[test]
        fn other_blocks_change_nothing(others in r#"(Host [a-v!\["{]{0,4}\n(HostName|User|Port|#) [a-z%="]{0,4}\n){0,4}"#) {
            prop_assert_eq!(find(&format!("{others}Host work\nHostName %h.example")), Some("work.example".into()));
        }
    }
}
