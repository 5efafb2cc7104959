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
