//! Failing system calls and a wrong clock, injected from outside the binary.

use crate::support::*;

/// A server in which the first of each of these system calls fails, on `path` if one is given.
fn failing(world: &World, calls: &str, error: &str, path: Option<&str>) -> Client {
    let inject = format!("inject={calls}:error={error}:when=1");
    let only = path.map_or(Vec::new(), |path| vec!["-P", path]);
    Client::start(&mut world.program(
        "strace",
        &[&["-o", "/dev/null", "-e", &inject], &only[..], &[BINARY, "serve", "--root", "."]].concat(),
    ))
}

#[test]
#[ignore = "needs strace"]
fn a_failed_change_is_an_error_changes_nothing_and_can_be_repeated() {
    let (save, update) =
        (("save-note", json!({"content": "two"})), ("update-note", json!({"id": "aaaaaa", "content": "two"})));
    let edit = ("edit_file", json!({"path": "f", "edits": [{"oldText": "one", "newText": "two"}]}));
    for ((tool, arguments), calls, error, path, cause) in [
        (&save, "write", "ENOSPC", Some("notes.txt"), "disk is full"),
        (&save, "fdatasync", "EIO", None, "Input/output"),
        (&save, "openat", "EROFS", Some("notes.txt.lock"), "read-only"),
        (&update, "write", "ENOSPC", Some("notes.txt.history"), "disk is full"),
        (&update, "write", "ENOSPC", Some("notes.txt.mcp-memory-tmp"), "disk is full"),
        (&update, "fsync", "EIO", Some("notes.txt.mcp-memory-tmp"), "Input/output"),
        (&update, "?renameat,?renameat2", "EACCES", None, "permission denied"),
        (&edit, "fsync", "ENOSPC", None, "disk is full"),
        (&edit, "?renameat,?renameat2", "EIO", None, "Input/output"),
    ] {
        let world = World::with_notes("[- id=aaaaaaaaaaaa] one\n");
        world.write("f", "one");
        let state = || (world.notes_text(), world.read("f"), files_below(&world.work));
        let (before, path) = (state(), path.map(|name| world.notes().with_file_name(name).display().to_string()));
        let mut client = failing(&world, calls, error, path.as_deref());
        has(client.refused(tool, arguments.clone()), cause);
        assert_eq!(state(), before, "{tool} {calls}");
        has(client.ok(tool, arguments.clone()), "two");
    }
}

#[test]
#[ignore = "needs strace"]
fn an_unreadable_subfolder_is_counted_and_the_rest_is_listed() {
    let world = World::with_files(&[("closed/a", ""), ("open/b", "")]);
    let listing = failing(&world, "getdents64", "EACCES", world.work.join("closed").to_str())
        .data("list_project_files", json!({}));
    assert_eq!(json!([listing["files"], listing["skipped"]]), json!([["open/b"], 1]));
}

#[test]
#[ignore = "needs faketime"]
fn a_clock_that_goes_back_loses_nothing() {
    let world = World::with_notes(many_notes(3000));
    let id = world.add(&["first"]);
    let in_the_past = |words: &[&str]| {
        succeed(&mut world.program("faketime", &[&["2001-01-01 00:00:00", BINARY, "note"], words].concat()))
    };
    has(in_the_past(&["add", "second"]), "[2001-");
    in_the_past(&["update", &id, "third"]);
    assert_eq!(world.listed(&["-n", "2"]), ["third", "second"]);
    assert_eq!(world.found("third"), ["third"]);
    has(world.ok(&["note", "restore", &id]), "first");
}
