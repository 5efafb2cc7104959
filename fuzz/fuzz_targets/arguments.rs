#![no_main]
use mcp_memory::{
    commands::REGISTRY,
    mcp::{arguments::mend, schema},
};
use std::sync::LazyLock;

static SCHEMAS: LazyLock<Vec<schema::Schema>> = LazyLock::new(|| {
    REGISTRY.iter().flat_map(|definition| &definition.tool).map(|tool| schema::input(tool.input_schema)).collect()
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(sent) = serde_json::from_slice::<serde_json::Value>(bytes) else { return };
    for schema in SCHEMAS.iter() {
        let mut once = sent.clone();
        if mend(&mut once, schema, "").is_ok() {
            let mut twice = once.clone();
            mend(&mut twice, schema, "").unwrap();
            assert_eq!(once, twice);
        }
    }
});
