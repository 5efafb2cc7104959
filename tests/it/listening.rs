//! On stdio the server listens while it works: pings, cancellations, other calls and the client's roots.

use crate::support::*;
use std::path::Path;

fn with_id(id: &str, mut request: Value) -> Value {
    request["id"] = id.into();
    request
}

fn notification(method: &str, params: Value) -> Value {
    json!({"jsonrpc": "2.0", "method": format!("notifications/{method}"), "params": params})
}

/// A server in the middle of a search that would take minutes, since its regex has countless states.
fn searching(world: &World) -> Client {
    let mut random = fastrand::Rng::with_seed(1);
    let line = |_| std::iter::repeat_with(|| random.lowercase()).take(2000).chain(['\n']).collect::<String>();
    world.write("letters", (0..500).map(line).collect::<String>().repeat(20));
    let mut client = world.serve_files();
    client.send(with_id("slow", call("search_files", json!({"pattern": r"[a-q].{200}\d", "regex": true}))));
    client
}

/// The ids of all further replies, once the input has ended.
fn remaining_ids(mut client: Client) -> Vec<Value> {
    drop(client.child.stdin.take());
    std::iter::from_fn(|| client.receive()).map(|reply| reply["id"].clone()).collect()
}

#[test]
fn a_slow_search_holds_up_no_ping_no_note_and_no_other_read() {
    let world = World::with_files(&[("f", "text")]);
    let mut client = searching(&world);
    for (id, request) in [
        ("ping", request("ping", json!({}))),
        ("save", call("save-note", json!({"content": "x"}))),
        ("read", call("read_file", json!({"path": "f"}))),
    ] {
        let reply = client.exchange(with_id(id, request));
        assert!(reply["id"] == id && reply["result"]["isError"] != true, "{reply}");
    }
}

#[test]
fn a_cancelled_search_stops_and_lets_the_write_behind_it_go() {
    let world = World::new();
    let mut client = searching(&world);
    client.send(with_id("write", call("write_file", json!({"path": "f", "content": "x"}))));
    assert_eq!(client.exchange(with_id("ping", request("ping", json!({}))))["id"], "ping");
    assert!(!world.work.join("f").exists());
    client.send(notification("cancelled", json!({"requestId": "slow"})));
    assert_eq!(remaining_ids(client), ["write"]);
}

#[test]
fn a_save_that_is_cancelled_while_it_waits_for_the_lock_is_not_saved() {
    let world = World::new();
    world.add(&["one"]);
    let (lock, mut client) = (fs::File::open(world.notes().with_extension("txt.lock")).unwrap(), world.serve(&[]));
    lock.lock().unwrap();
    for id in ["running", "queued"] {
        client.send(with_id(id, call("save-note", json!({"content": id}))));
    }
    ["queued", "running"].iter().for_each(|id| client.send(notification("cancelled", json!({"requestId": id}))));
    client.ask("ping", json!({}));
    drop(lock);
    assert_eq!((remaining_ids(client), world.listed(&[])), (vec![], vec!["one".to_owned()]));
}

#[test]
fn a_call_sees_a_slow_change_that_was_sent_before_it() {
    let world = World::new();
    world.add(&["one"]);
    let (lock, mut client) = (fs::File::open(world.notes().with_extension("txt.lock")).unwrap(), world.serve(&[]));
    lock.lock().unwrap();
    client.send(with_id("save", call("save-note", json!({"content": "two"}))));
    client.send(with_id("list", call("list-notes", json!({}))));
    client.ask("ping", json!({}));
    drop(lock);
    assert_eq!(client.receive().unwrap()["id"], "save");
    has(text_of(&client.receive().unwrap()["result"]), "two");
}

/// A server that was started in the home folder, by a client that offers roots.
fn started_in_home(world: &World, options: &[&str]) -> Client {
    let mut client = Client::spawn(world.command(&[&["serve"], options].concat()).current_dir(&world.home));
    let mut params = hello("2025-06-18");
    params["capabilities"] = json!({"roots": {"listChanged": true}});
    client.ask("initialize", params);
    client.send(notification("initialized", json!({})));
    client
}

fn answer_roots(client: &mut Client, folder: &Path) {
    let question = client.receive().unwrap();
    assert_eq!(question["method"], "roots/list");
    let path = folder.to_str().unwrap().replace('\\', "/").replace(' ', "%20");
    let roots = json!([{"uri": format!("file:///{}", path.trim_start_matches('/'))}]);
    client.send(json!({"jsonrpc": "2.0", "id": question["id"], "result": {"roots": roots}}));
}

#[test]
fn the_clients_roots_name_the_project_and_are_followed() {
    let world = World::with_files(&[("my shop/.git/HEAD", ""), ("blog/.git/HEAD", "")]);
    let mut client = started_in_home(&world, &[]);
    client.send(call("save-note", json!({"content": "sent before the answer"})));
    answer_roots(&mut client, &world.work.join("my shop"));
    has(text_of(&client.receive().unwrap()["result"]), "project=my%20shop]");
    client.send(notification("roots/list_changed", json!({})));
    answer_roots(&mut client, &world.work.join("blog"));
    has(client.ok("save-note", json!({"content": "second"})), "project=blog]");
}

#[test]
fn a_root_becomes_writable_only_with_writable_and_never_if_it_is_home() {
    let world = World::new();
    for (options, folder) in [(&[][..], &world.work), (&["--writable"], &world.home)] {
        let mut client = started_in_home(&world, options);
        answer_roots(&mut client, folder);
        assert!(!client.tools().contains(&"write_file".into()));
    }
    let mut client = started_in_home(&world, &["--writable"]);
    answer_roots(&mut client, &world.work);
    assert_eq!(client.receive().unwrap()["method"], "notifications/tools/list_changed");
    client.ok("write_file", json!({"path": "f", "content": "x"}));
    assert_eq!(world.read("f"), b"x");
}

#[test]
fn a_workspace_that_the_user_set_is_not_asked_about() {
    let world = World::with_files(&[(".git/HEAD", "")]);
    let mut client = started_in_home(&world, &["--workspace", world.work.to_str().unwrap()]);
    has(client.ok("save-note", json!({"content": "x"})), "project=work]");
}

#[test]
fn a_client_that_never_names_its_roots_is_served_all_the_same() {
    let world = World::new();
    let mut client = started_in_home(&world, &[]);
    assert_eq!(client.receive().unwrap()["method"], "roots/list");
    has(client.ok("save-note", json!({"content": "x"})), "global");
}

#[test]
fn the_log_names_calls_and_system_errors_but_no_text() {
    let world = World::with_files(&[("f", "zebra in a file")]);
    let messages = [
        request("initialize", hello("2025-06-18")),
        call("save-note", json!({"content": "zebra in a note"})),
        call("edit_file", json!({"path": "f", "edits": [{"oldText": "zebra in a pile", "newText": ""}]})),
        call("read_file", json!({"path": "missing"})),
    ];
    let input = messages.map(|message| message.to_string()).join("\n");
    let log = finish(world.command(&["serve", "--root", "."]).env("MCP_MEMORY_LOG", "debug"), input.as_bytes()).err;
    ["save-note took", "edit_file failed", "NotFound"].iter().for_each(|part| has(&log, part));
    lacks(log, "zebra");
    assert_eq!(finish(&mut world.command(&["serve", "--root", "."]), input.as_bytes()).err, "");
}
