#![no_main]
use mcp_memory::{
    format,
    notes::import::{Claim, Importer},
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let importer =
        Importer { project: None, claims_global_notes: false, allow_secret: false, now: format::Stamp::now() };
    for claim in [Claim::Markdown, Claim::Json, Claim::Nothing] {
        for note in importer.read(bytes, claim).unwrap_or_default().notes {
            assert_eq!(format::entries(&note.line(), true).map(|entry| entry.note).collect::<Vec<_>>(), [note]);
        }
    }
});
