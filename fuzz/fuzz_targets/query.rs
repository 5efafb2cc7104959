#![no_main]
use mcp_memory::{
    cancel::Cancel,
    meaning::Models,
    notes::{Memory, Store, Upkeep, when},
    search::{self, Filter},
    storage::Sharing,
};
use std::sync::LazyLock;

static FOLDER: LazyLock<tempfile::TempDir> = LazyLock::new(|| tempfile::tempdir().unwrap());

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (query, notes) = text.split_once('\n').unwrap_or((text, text));
    let _ = when::parse(query, when::Bound::Until, &jiff::ZonedDateTime::now());
    let path = FOLDER.path().join("notes.txt");
    std::fs::write(&path, notes).unwrap();
    let store = Store::new(path, Sharing::Personal, FOLDER.path(), Models::new(FOLDER.path()), Upkeep::OnDemand);
    let memory = Memory { store: &store, author: None, cancel: &Cancel::default() };
    match memory.search(query, &Filter::default(), 10) {
        Ok(found) => found.notes.iter().for_each(|note| drop(search::highlights(&note.content, &found.ranking.terms))),
        Err(error) => assert!(error.cause.contains("conflict markers"), "{error}"),
    }
});
