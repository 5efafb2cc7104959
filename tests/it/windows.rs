//! What only Windows does.

use crate::support::*;
use std::os::windows::fs::OpenOptionsExt;

#[test]
fn every_spelling_of_a_path_works_and_none_is_shown_verbatim() {
    let world = World::with_files(&[("Src/a.txt", "text")]);
    let path = world.work.join("Src").join("a.txt").display().to_string();
    let mut client = world.serve(&["--root", &world.work.display().to_string().to_lowercase()]);
    for spelling in
        [path.clone(), path.replace('\\', "/"), path.to_lowercase(), format!(r"\\?\{path}"), r"Src\a.txt".into()]
    {
        assert_eq!(client.ok("read_file", json!({"path": spelling})), "text", "{spelling}");
    }
    let listing = client.data("list_project_files", json!({}));
    lacks(listing["root"].as_str().unwrap(), r"\\?\");
    assert_eq!(listing["files"], json!(["Src/a.txt"]));
    has(client.refused("read_file", json!({"path": r"\\localhost\share\a.txt"})), "outside the roots");
}

#[test]
fn no_alias_gets_past_the_rules() {
    let world = World::with_files(&[(".env", "secret"), (".git/config", "secret")]);
    let mut client = world.serve_files();
    for path in [
        ".env.",
        ".env ",
        ".ENV",
        ".env::$DATA",
        ".env:x",
        ".git./config",
        ".git::$INDEX_ALLOCATION/config",
        "NUL",
        "con.txt",
        "a/COM1",
        r"\\.\NUL",
    ] {
        lacks(client.refused("read_file", json!({"path": path})), "secret");
        client.refused("write_file", json!({"path": path, "content": "x"}));
    }
    assert_eq!(files_below(&world.work).len(), 2);
}

#[test]
fn a_rewrite_waits_for_a_program_that_has_the_file_open() {
    let world = World::new();
    let id = world.add(&["one"]);
    let hold = || fs::File::options().read(true).share_mode(3).open(world.notes()).unwrap();
    let held = hold();
    world.add(&["two"]);
    world.fails(&["note", "rm", &id]);
    assert_eq!(world.listed(&[]), ["one", "two"]);
    std::thread::scope(|scope| {
        scope.spawn(|| world.ok(&["note", "rm", &id]));
        std::thread::sleep(std::time::Duration::from_millis(700));
        drop(held);
    });
    assert_eq!(world.listed(&[]), ["two"]);
}

#[test]
fn a_drive_with_no_slash_is_refused() {
    let run = World::new().run(&["serve", "--root", "C:"]);
    assert!(run.code == 1 && run.err.contains(r"Write C:\"), "{}", run.err);
}

#[test]
fn a_file_that_another_program_holds_open_is_said_to_be_in_use() {
    let world = World::with_files(&[("f", "old")]);
    let mut client = world.serve_files();
    for sharing in [0, 1, 3] {
        let _held = fs::File::options().read(true).share_mode(sharing).open(world.work.join("f")).unwrap();
        has(client.refused("write_file", json!({"path": "f", "content": "new"})), "in use");
    }
    assert_eq!(world.read("f"), b"old");
}

#[test]
fn clients_files_are_in_their_windows_places_and_claude_codes_hook_needs_no_shell() {
    let world = World::new();
    succeed(world.command(&["install", "windsurf"]).env("APPDATA", &world.work));
    assert!(world.work.join("devin/mcp_config.json").exists());
    world.add(&["remember me", "--file", "my notes.txt"]);
    world.ok(&["install", "claude-code", "--hook", "--file", "my notes.txt"]);
    let hook = parsed_config(&world.home.join(".claude/settings.json"))["hooks"]["SessionStart"][0]["hooks"][0].take();
    let arguments: Vec<_> = hook["args"].as_array().unwrap().iter().map(|word| word.as_str().unwrap()).collect();
    has(succeed(&mut world.program(hook["command"].as_str().unwrap(), &arguments)), "remember me");
}
