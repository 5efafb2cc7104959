#![no_main]
use mcp_memory::{
    files::{Access, Protection, Reach, Sandbox},
    project::{package::Package, script},
};
use std::sync::LazyLock;

static FOLDER: LazyLock<tempfile::TempDir> = LazyLock::new(|| tempfile::tempdir().unwrap());

libfuzzer_sys::fuzz_target!(|text: &str| {
    let top = FOLDER.path().to_owned();
    let protection = Protection { data_folder: top.join("data"), ..Protection::default() };
    let sandbox = Sandbox { reach: Reach::ReadOnly(Some(top)), workspace: None, protection };
    let scripts: serde_json::Value = ["a", "b", "prea"].into_iter().zip(text.split('\0')).collect();
    let package = Package::parse(&serde_json::json!({ "scripts": scripts }).to_string()).unwrap();
    let explanation = script::explain(package, &sandbox.check(".".as_ref(), Access::Read).unwrap(), "a").unwrap();
    assert!(explanation.steps.len() <= 2000);
});
