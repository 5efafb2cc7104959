//! Calls go one way, and each library stays in its own layer.

use crate::support::*;
use std::path::Path;

/// A module may use only those after it.
const ORDER: &str = "main lib cli mcp clients commands team project files notes search meaning storage versions format secrets git disk text limits cancel error";

const OWNERS: [(&str, &[&str]); 7] = [
    ("rmcp", &["mcp"]),
    ("tokio::", &["mcp"]),
    ("clap", &["cli", "commands"]),
    ("ureq", &["meaning"]),
    ("env::var", &["cli"]),
    ("process::Command", &["cli"]),
    ("ExitCode", &["cli", "main"]),
];

#[test]
fn modules_use_only_the_layers_below_them() {
    let (source, order) = (Path::new(SOURCE).join("src"), ORDER.split(' ').collect::<Vec<_>>());
    let mention = regex_lite::Regex::new(r"use crate::\{[^;]*;|crate::\w+").unwrap();
    let nested = regex_lite::Regex::new(r"::\{[^{}]*\}").unwrap();
    for path in files_below(&source).iter().filter(|path| path.extension().is_some_and(|extension| extension == "rs")) {
        let module =
            path.strip_prefix(&source).unwrap().iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs");
        let rank = order
            .iter()
            .position(|known| *known == module)
            .unwrap_or_else(|| panic!("{module} has no place in the order"));
        let code = fs::read_to_string(path).unwrap();
        for found in mention.find_iter(&code) {
            let mut items = found.as_str().split_once("crate::").unwrap().1.trim_start_matches('{').to_owned();
            while nested.is_match(&items) {
                items = nested.replace_all(&items, "").into_owned();
            }
            for used in items.split(',').map(|item| item.trim().split([':', '}']).next().unwrap()) {
                assert!(!order[..rank].contains(&used), "{} uses {used}", path.display());
            }
        }
        for (library, owners) in OWNERS {
            assert!(owners.contains(&module) || !code.contains(library), "{} uses {library}", path.display());
        }
    }
}
