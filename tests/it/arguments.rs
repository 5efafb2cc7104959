//! Arguments as real clients send them.

use crate::support::*;

#[test]
fn what_a_client_adds_is_dropped_and_any_other_unknown_parameter_is_an_error() {
    let world = World::new();
    let mut client = world.serve(&[]);
    client.ok("save-note", json!({"content": "x", "wait_for_previous": true}));
    has(client.refused("save-note", json!({"content": "y", "important": true})), "unknown parameter");
    assert_eq!(world.listed(&[]), ["x"]);
}

#[test]
fn snake_case_means_camel_case() {
    let world = World::with_files(&[("f", "a")]);
    let arguments = json!({"path": "f", "dry_run": true, "edits": [{"old_text": "a", "new_text": "b"}]});
    has(world.serve_files().ok("edit_file", arguments), "Dry run");
    assert_eq!(world.read("f"), b"a");
}

#[test]
fn zero_and_empty_are_absent() {
    let world = World::with_files(&[("f", "one\ntwo\n")]);
    let (id, mut client) = (world.add(&["kept text"]), world.serve_files());
    has(client.ok("search-notes", json!({"query": "kept", "limit": 0, "since": ""})), &id);
    assert_eq!(client.ok("read_file", json!({"path": "f", "startLine": 0, "endLine": 0, "limit": 0})), "one\ntwo\n");
    let listing = client.data("list_project_files", json!({"directoryPath": "", "maxDepth": 0, "maxFiles": 0}));
    assert_eq!(listing["files"], json!(["f"]));
    client.ok("update-note", json!({"id": id, "content": "", "pinned": true}));
    assert_eq!(world.listed(&[]), ["kept text"]);
}

#[test]
fn an_update_says_what_it_changed() {
    let world = World::new();
    let (id, mut client) = (world.add(&["text", "--tag", "build", "--pin"]), world.serve(&[]));
    let emptied = json!({"id": id, "content": "", "tags": [], "pinned": false});
    has(client.ok("update-note", emptied.clone()), "Changed the tags (were build) and the pin (now off).");
    has(client.ok("update-note", emptied), "Nothing changed");
}

#[test]
fn commas_separate_tags() {
    let world = World::new();
    world.serve(&[]).ok("save-note", json!({"content": "a", "tags": "cache, perf"}));
    world.add(&["b", "--tag", "cache，perf"]);
    assert_eq!(world.notes_text().matches(" tags=cache,perf]").count(), 2);
    assert_eq!(world.listed(&["--tag", "perf,cache"]), ["a", "b"]);
}

#[test]
fn a_tag_that_was_stored_with_a_comma_is_still_found() {
    assert_eq!(World::with_notes("[- tags=a%2Cb] x\n").listed(&["--tag", "a,b"]), ["x"]);
}

#[test]
fn parsed_json_is_written_to_a_json_file_only() {
    let world = World::new();
    let mut client = world.serve_files();
    client.ok("write_file", json!({"path": "c.json", "content": {"port": 81, "a": [1]}}));
    assert_eq!(world.read("c.json"), b"{\n  \"port\": 81,\n  \"a\": [\n    1\n  ]\n}\n");
    has(client.refused("write_file", json!({"path": "c.py", "content": {"port": 81}})), "must be of type string");
}

#[test]
fn a_number_is_its_text() {
    let world = World::with_notes("[-] 404 means a stale lease\n");
    has(world.serve(&[]).ok("search-notes", json!({"query": 404})), "lease");
}

#[test]
fn a_glob_finds_the_files_under_its_names() {
    let paths = ["app/[slug]/page.tsx", "app/s/page.tsx", "app/[[...all]]/page.tsx", "src/lib/a.ts", "src/b.ts"];
    let world = World::with_files(&paths.map(|path| (path, "needle")));
    let (mut client, top) = (world.serve_files(), world.work.display());
    for (folder, glob, file) in [
        (".", "app/[slug]/*.tsx".to_owned(), "app/[slug]/page.tsx"),
        (".", "**/[[...all]]/*.{ts,tsx}".into(), "app/[[...all]]/page.tsx"),
        (".", "app/[r-t]/*".into(), "app/s/page.tsx"),
        (".", format!("{top}/src/*.ts"), "src/b.ts"),
        ("src", format!("{top}/src/lib/*.ts"), "src/lib/a.ts"),
        ("src", "src/lib/*.ts".into(), "src/lib/a.ts"),
        ("src", "lib/*.ts".into(), "src/lib/a.ts"),
        ("src", "!src/lib".into(), "src/b.ts"),
    ] {
        let found = client.ok("search_files", json!({"pattern": "needle", "path": folder, "glob": glob}));
        assert_eq!(found, format!("{file}\n1:needle"), "{glob}");
    }
}
