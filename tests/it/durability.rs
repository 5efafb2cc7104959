//! Many writers, and `kill -9`.

use crate::support::*;
use std::{
    collections::HashSet,
    process::Stdio,
    time::{Duration, Instant},
};

#[test]
fn eight_servers_save_while_another_process_deletes() {
    let world = World::with_notes(many_notes(3000));
    let doomed = world.ids();
    std::thread::scope(|scope| {
        for server in 0..8 {
            let mut client = world.serve(&[]);
            scope.spawn(move || {
                (0..100).for_each(|n| drop(client.ok("save-note", json!({"content": format!("saved {server} {n}")}))))
            });
        }
        doomed[..15].iter().for_each(|id| drop(world.ok(&["note", "rm", id])));
    });
    let notes = world.listed(&[]);
    assert_eq!(
        (notes.len(), notes.iter().filter(|note| note.starts_with("saved")).collect::<HashSet<_>>().len()),
        (3785, 800)
    );
}

#[test]
fn a_killed_server_loses_no_acknowledged_note() {
    let (world, mut acknowledged) = (World::new(), Vec::new());
    for round in 0..10 {
        let mut client = world.serve(&[]);
        let contents: Vec<_> = (0..20).map(|n| format!("round {round} note {n}")).collect();
        contents.iter().for_each(|content| client.send(call("save-note", json!({"content": content}))));
        acknowledged.extend(
            contents
                .into_iter()
                .take(round + 1)
                .inspect(|_| assert_eq!(client.receive().unwrap()["result"]["isError"], false)),
        );
    }
    let notes = world.listed(&[]);
    assert!(acknowledged.iter().all(|content| notes.contains(content)));
}

/// `KILLS=1000` runs the long version.
#[test]
fn a_kill_at_any_moment_leaves_the_old_state_or_the_new() {
    let kills = std::env::var("KILLS").map_or(42, |count| count.parse().unwrap());
    let world = World::with_notes(many_notes(3000));
    let config = world.home.join(".cursor/mcp.json");
    put(&config, "{}");
    let page = |n: usize| format!("<{n}>\n{}", "line\n".repeat(20_000));
    world.write("f", page(0));
    let (mut random, mut notes, mut edits) = (fastrand::Rng::with_seed(4), world.listed(&[]), 0);
    let (mut usual, mut landed) = ([Duration::from_millis(10); 7], 0);
    for round in 0.. {
        let (kind, at, text, mut expected) =
            (round % 7, random.usize(..notes.len()), format!("text {round}"), notes.clone());
        let (id, old, new) = (world.ids().swap_remove(at), format!("<{edits}>"), format!("<{}>", edits + 1));
        let words = match kind {
            0 => {
                expected.push(text.clone());
                vec!["note", "add", &text]
            }
            1 => {
                expected[at].clone_from(&text);
                vec!["note", "update", &id, &text]
            }
            2 => {
                expected.remove(at);
                vec!["note", "rm", &id]
            }
            3 => {
                expected.extend((0..5).map(|n| format!("{text} part {n}")));
                world.write("in.txt", expected[notes.len()..].join("\n"));
                vec!["note", "import", "in.txt"]
            }
            4 => {
                let _ = fs::remove_dir_all(world.home.join(".mcp-memory/index"));
                vec!["note", "search", "filler"]
            }
            5 => vec!["files", "edit", "f", "--old", &old, "--new", &new],
            _ => vec![if round % 2 == 0 { "install" } else { "uninstall" }, "cursor"],
        };
        let mut child = world.command(&words).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        let start = Instant::now();
        // The first of each kind runs to its end, to learn how long that takes.
        if round >= 7 {
            std::thread::sleep(usual[kind].mul_f32(random.f32() * 1.2));
            let _ = child.kill();
        }
        let finished = child.wait().unwrap().success();
        if round < 7 {
            assert!(finished, "{words:?}");
            usual[kind] = start.elapsed();
        }
        let now = world.listed(&[]);
        assert!(now == expected || !finished && now == notes, "round {round}: {words:?}");
        let is_edited = world.read("f") == page(edits + 1).as_bytes();
        assert!(is_edited || !(finished && kind == 5) && world.read("f") == page(edits).as_bytes(), "round {round}");
        let entry =
            serde_json::from_slice::<Value>(&fs::read(&config).unwrap()).unwrap()["mcpServers"]["mcp-memory"].take();
        assert!(!(finished && kind == 6) || entry.is_object() == (round % 2 == 0), "round {round}");
        (notes, edits, landed) = (now, edits + usize::from(is_edited), landed + usize::from(!finished));
        if landed == kills {
            break;
        }
    }
}

#[test]
fn a_lock_that_is_never_released_is_an_error_and_the_next_call_works() {
    let world = World::new();
    world.add(&["one"]);
    let lock = fs::File::open(world.notes().with_extension("txt.lock")).unwrap();
    lock.lock().unwrap();
    let mut client = world.serve(&[]);
    has(client.ok("list-notes", json!({})), "one");
    has(client.refused("save-note", json!({"content": "two"})), "lock");
    drop(lock);
    client.ok("save-note", json!({"content": "two"}));
}

#[test]
fn the_file_may_be_deleted_or_replaced_under_a_server() {
    let world = World::with_notes(many_notes(3000));
    let mut client = world.serve(&[]);
    client.ok("list-notes", json!({}));
    fs::remove_dir_all(world.home.join(".mcp-memory")).unwrap();
    client.ok("save-note", json!({"content": "one"}));
    assert_eq!(world.listed(&[]), ["one"]);
    world.write("new", "[-] other\n");
    fs::rename(world.work.join("new"), world.notes()).unwrap();
    client.ok("save-note", json!({"content": "one"}));
    assert_eq!(world.listed(&[]), ["other", "one"]);
}
