#![no_main]
use mcp_memory::format::{self, Note, Record};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    format::conflict_marker_line(bytes);
    format::project_names(bytes);
    format::torn_lines(bytes).count();
    for entry in format::entries(bytes, true) {
        let again: Vec<_> = format::entries(&entry.note.line(), true).map(|entry| entry.note).collect();
        assert_eq!(again, [entry.note.clone()]);
        let record: Record = serde_json::from_str(&serde_json::to_string(&entry.note).unwrap()).unwrap();
        assert_eq!(Note::try_from(record).unwrap().id(), entry.note.id());
        let found = mcp_memory::search::scan_for_similar(bytes, &entry.note.content);
        assert!(entry.note.raw.is_some() || entry.note.content.is_empty() || found.contains(&entry.note));
    }
});
