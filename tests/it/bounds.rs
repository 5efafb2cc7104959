//! What one request, one token or a crowd of strangers can take from a server.

use crate::{
    http::{Server, token},
    support::*,
};
use std::{
    io::{Read, Write},
    net::TcpStream,
    time::Duration,
};

const MIB: usize = 1 << 20;

/// Checks the most memory that a process has held, where the system tells.
#[track_caller]
fn assert_peak_below(process: &std::process::Child, mebibytes: usize) {
    if cfg!(target_os = "linux") {
        let status = fs::read_to_string(format!("/proc/{}/status", process.id())).unwrap();
        let peak: usize = status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap().parse().unwrap();
        assert!(peak < mebibytes << 10, "{peak} KiB");
    }
}

/// A call with 8 MB of tags: as an array, and as a string that spells one.
fn countless_tags() -> [String; 2] {
    let (message, tags) = (stateless(call("list-notes", json!({"tags": "TAGS"}))).to_string(), "0,".repeat(4_000_000));
    [message.replace("\"TAGS\"", &format!("[{tags}0]")), message.replace("TAGS", &format!("[{tags}0]"))]
}

/// Sends the head of a call whose body has `length` bytes.
fn begin(server: &Server, token: &str, tool: &str, length: usize) -> TcpStream {
    let mut stream = TcpStream::connect(&server.address).unwrap();
    let head = format!(
        "POST /mcp HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\nContent-Length: {length}\r\n\
         Content-Type: application/json\r\nAccept: application/json, text/event-stream\r\nConnection: close\r\n\
         MCP-Protocol-Version: 2026-07-28\r\nMcp-Method: tools/call\r\nMcp-Name: {tool}\r\n\r\n"
    );
    stream.write_all(head.as_bytes()).unwrap();
    stream
}

fn rest_of(mut stream: TcpStream) -> String {
    let mut answer = String::new();
    stream.set_read_timeout(Some(Duration::from_secs(20))).unwrap();
    stream.read_to_string(&mut answer).expect("the server closes the connection");
    answer
}

#[test]
fn countless_values_are_refused_before_they_are_parsed() {
    let world = World::new();
    let (key, server) = (token(&world, "a", &["s", "--read-only"]), Server::start(&world, &[]));
    let mut client = world.serve(&[]);
    for message in countless_tags() {
        has(client.exchange(&message).to_string(), "100,000 JSON values");
        let mut stream = begin(&server, &key, "list-notes", message.len());
        stream.write_all(message.as_bytes()).unwrap();
        has(rest_of(stream), "100,000 JSON values");
    }
    [&client.child, &server.child].iter().for_each(|process| assert_peak_below(process, 100));
}

#[test]
fn one_tokens_unfinished_bodies_take_a_bounded_share() {
    let world = World::new();
    let (greedy, polite) = (token(&world, "greedy", &["s"]), token(&world, "polite", &["s"]));
    let (server, most_of_a_body) = (Server::start(&world, &[]), vec![b' '; 16 * MIB - 1]);
    let mut streams: Vec<_> = (0..20).map(|_| begin(&server, &greedy, "list-notes", 16 * MIB)).collect();
    for stream in &mut streams {
        // The server closes most of them, which a write under Wine does not notice.
        stream.set_write_timeout(Some(Duration::from_secs(1))).unwrap();
        let _ = stream.write_all(&most_of_a_body);
    }
    has(server.call(&polite, "save-note", json!({"content": "served"})), "served");
    has(rest_of(begin(&server, &greedy, "list-notes", 16 * MIB)), "429");
    assert_peak_below(&server.child, 100);
}

#[test]
fn a_session_cannot_keep_a_huge_handshake() {
    let world = World::new();
    let (key, server) = (token(&world, "a", &["s"]), Server::start(&world, &[]));
    let mut params = hello("2025-06-18");
    params["clientInfo"]["name"] = "n".repeat(MIB).into();
    assert_eq!(server.post(&key, &[], &request("initialize", params)).unwrap().status, 413);
}

#[test]
fn a_body_that_ends_after_a_revocation_is_refused() {
    let world = World::new();
    let (key, server) = (token(&world, "a", &["s"]), Server::start(&world, &[]));
    let body = stateless(call("save-note", json!({"content": "too late"}))).to_string();
    let mut stream = begin(&server, &key, "save-note", body.len());
    has(server.call(&key, "save-note", json!({"content": "in time"})), "in time");
    world.ok(&["token", "revoke", "a"]);
    stream.write_all(body.as_bytes()).unwrap();
    has(rest_of(stream), "401");
    assert_eq!(world.listed(&["--space", "s"]), ["in time"]);
}

#[test]
fn a_revocation_closes_an_open_stream() {
    let world = World::new();
    let (key, server) = (token(&world, "a", &["s"]), Server::start(&world, &[]));
    let (mut stream, session, mut status) = (TcpStream::connect(&server.address).unwrap(), server.open(&key), [0; 12]);
    write!(
        stream,
        "GET /mcp HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {key}\r\nAccept: text/event-stream\r\n\
         Connection: close\r\nMcp-Session-Id: {session}\r\n\r\n"
    )
    .unwrap();
    stream.read_exact(&mut status).unwrap();
    assert_eq!(&status[9..], b"200");
    world.ok(&["token", "revoke", "a"]);
    assert!(rest_of(stream).ends_with("0\r\n\r\n"));
}

#[test]
fn a_full_space_takes_no_more_until_notes_are_deleted() {
    let world = World::new();
    let (key, server) = (token(&world, "a", &["s"]), Server::start(&world, &["--space-quota", "1000"]));
    let save = |letter: &str| server.call(&key, "save-note", json!({"content": letter.repeat(400)}));
    ["a", "b"].iter().for_each(|letter| lacks(save(letter), "quota"));
    has(save("c"), "--space-quota");
    let id = world.json(&["note", "list", "--space", "s"])["notes"][0]["id"].take();
    has(server.call(&key, "delete-note", json!({ "id": id })), "Deleted");
    lacks(save("c"), "quota");
}

#[test]
fn updates_cannot_fill_the_history_without_end() {
    let world = World::new();
    let (key, server) = (token(&world, "a", &["s"]), Server::start(&world, &["--space-quota", "1000"]));
    let id = world.add(&["first", "--space", "s"]);
    let update = |n: usize| server.call(&key, "update-note", json!({"id": id, "content": format!("{n:0300}")}));
    assert!((0..20).map(update).any(|reply| reply.contains("no room for more history")));
}

#[test]
fn health_fails_while_the_tokens_cannot_be_read() {
    let world = World::new();
    token(&world, "a", &["s"]);
    let (server, path) = (Server::start(&world, &[]), world.home.join(".mcp-memory/tokens.json"));
    let (whole, health) = (fs::read(&path).unwrap(), || server.raw("GET /health HTTP/1.1\r\nHost: localhost\r\n\r\n"));
    fs::write(&path, "damaged").unwrap();
    assert_eq!(health(), "503");
    fs::write(&path, whole).unwrap();
    assert_eq!(health(), "200");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs strace"]
fn the_server_recovers_from_one_failed_read_of_its_tokens() {
    let world = World::new();
    let (key, path) = (token(&world, "a", &["s"]), world.home.join(".mcp-memory/tokens.json"));
    // Only a signature older than the clock's tick is remembered.
    std::thread::sleep(Duration::from_millis(50));
    let inject =
        ["-D", "-f", "-o", "/dev/null", "-e", "inject=openat:error=EMFILE:when=2", "-P", path.to_str().unwrap()];
    let server = Server::spawn(
        &mut world.program("strace", &[&inject[..], &[BINARY, "serve", "--http", "127.0.0.1:0"]].concat()),
    );
    // The server's own look at the file, soon after it starts, is the read that fails.
    std::thread::sleep(Duration::from_millis(600));
    has(server.call(&key, "save-note", json!({"content": "served"})), "served");
}

#[cfg(unix)]
#[test]
fn connections_with_no_token_cannot_crowd_out_members() {
    let world = World::new();
    let key = token(&world, "a", &["s"]);
    let server =
        Server::spawn(&mut world.program("sh", &["-c", "ulimit -n 64; exec \"$0\" serve --http 127.0.0.1:0", BINARY]));
    let strangers: Vec<_> = (0..100).map(|_| TcpStream::connect(&server.address).unwrap()).collect();
    has(server.call(&key, "save-note", json!({"content": "served"})), "author=a] served");
    assert_eq!(rest_of(strangers.into_iter().next().unwrap()), "");
}

#[test]
fn a_404_says_that_a_token_is_needed() {
    let world = World::new();
    let server = Server::start(&world, &[]);
    let mut stream = TcpStream::connect(&server.address).unwrap();
    stream.write_all(b"POST /register HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n").unwrap();
    has(rest_of(stream), "Authorization: Bearer");
}

#[test]
fn a_regex_with_countless_states_takes_bounded_memory() {
    let (world, mut random) = (World::new(), fastrand::Rng::with_seed(1));
    let line = |_| std::iter::repeat_with(|| random.lowercase()).take(200).chain(['\n']).collect::<String>();
    world.write("letters", (0..4000).map(line).collect::<String>());
    let mut client = world.serve_files();
    has(client.ok("search_files", json!({"pattern": r"[a-q].{60}\d", "regex": true})), "No matches");
    assert_peak_below(&client.child, 150);
}

#[test]
fn a_thousand_edits_apply_to_a_large_file() {
    let text = |changed: &str| -> String {
        (0..100_000).map(|n| format!("{} {n:06};\r\n", if n % 100 == 0 { changed } else { "line" })).collect()
    };
    let world = World::with_files(&[("f", &text("line"))]);
    let edit = |n: usize| json!({"oldText": format!("line {n:06};\n"), "newText": format!("changed {n:06};\n")});
    let edits: Vec<_> = (0..1000).map(|n| edit(n * 7 % 1000 * 100)).collect();
    world.serve_files().ok("edit_file", json!({"path": "f", "edits": edits}));
    assert!(world.read("f") == text("changed").as_bytes());
}

#[test]
fn a_search_passes_saves_that_wait_for_the_lock() {
    let world = World::new();
    let (key, server) = (token(&world, "a", &["s"]), Server::start(&world, &[]));
    server.call(&key, "save-note", json!({"content": "apple"}));
    let lock = fs::File::open(world.home.join(".mcp-memory/spaces/s.txt.lock")).unwrap();
    lock.lock().unwrap();
    let body = stateless(call("save-note", json!({"content": "mango"}))).to_string();
    let mut waiting = begin(&server, &key, "save-note", body.len());
    waiting.write_all(body.as_bytes()).unwrap();
    (0..20).for_each(|_| has(server.call(&key, "search-notes", json!({"query": "apple"})), "apple"));
    drop(lock);
    // Had a search waited, the save would have given up first.
    has(rest_of(waiting), "mango");
}
