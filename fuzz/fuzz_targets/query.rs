#![no_main]
use mcp_memory::{
    meaning::Models,
    notes::{Store, Upkeep, when},
    search::{self, Filter},
};
use std::sync::LazyLock;

static FOLDER: LazyLock<tempfile::TempDir> = LazyLock::new(|| tempfile::tempdir().unwrap());

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (query, notes) = text.split_once('\n').unwrap_or((text, text));
    let _ = when::parse(query, when::Bound::Until, &jiff::ZonedDateTime::now());
    let path = FOLDER.path().join("notes.txt");
    std::fs::write(&path, notes).unwrap();
    let store = Store::new(path, FOLDER.path(), Models::new(FOLDER.path()), Upkeep::OnDemand);
    match store.search(query, &Filter::default(), 10) {
        Ok(found) => found.notes.iter().for_each(|note| drop(search::highlights(&note.content, &found.ranking.terms))),
        Err(error) => assert!(error.cause.contains("conflict markers"), "{error}"),
    }
});
