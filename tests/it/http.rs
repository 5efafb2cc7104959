//! The team server, on loopback.

use crate::support::*;
use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    process::{Child, Stdio},
    time::Duration,
};

pub struct Server {
    pub child: Child,
    pub address: String,
}

pub struct Answer {
    pub status: u16,
    headers: ureq::http::HeaderMap,
    body: Value,
}

pub fn token(world: &World, name: &str, options: &[&str]) -> String {
    world.json(&[&["token", "add", name, "--space"], options].concat())["token"].as_str().unwrap().to_owned()
}

impl Server {
    pub fn start(world: &World, options: &[&str]) -> Self {
        let words = [&["serve", "--http", "127.0.0.1:0", "--audit-log", "audit.log"], options].concat();
        Self::spawn(&mut world.command(&words))
    }

    pub fn spawn(command: &mut std::process::Command) -> Self {
        let mut child = command.stdin(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stderr.take().unwrap()).lines();
        let address = lines
            .find_map(|line| Some(line.unwrap().split_once("http://")?.1.trim_end_matches("/mcp").to_owned()))
            .unwrap();
        Self { child, address }
    }

    pub fn post(&self, token: &str, headers: &[(&str, &str)], message: &Value) -> Result<Answer, ureq::Error> {
        let agent: ureq::Agent = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().into();
        let request =
            agent.post(format!("http://{}/mcp", self.address)).header("Authorization", format!("Bearer {token}"));
        let request =
            request.header("Content-Type", "application/json").header("Accept", "application/json, text/event-stream");
        let (parts, mut body) = headers
            .iter()
            .fold(request, |request, (name, value)| request.header(*name, *value))
            .send(message.to_string())?
            .into_parts();
        let body = body
            .read_to_string()?
            .lines()
            .find_map(|line| serde_json::from_str(line.trim_start_matches("data:")).ok())
            .unwrap_or_default();
        Ok(Answer { status: parts.status.as_u16(), headers: parts.headers, body })
    }

    /// A call with no session, in the 2026-07-28 revision.
    fn try_call(&self, token: &str, tool: &str, arguments: Value) -> Result<Answer, ureq::Error> {
        self.post(
            token,
            &[("MCP-Protocol-Version", "2026-07-28"), ("Mcp-Method", "tools/call"), ("Mcp-Name", tool)],
            &stateless(call(tool, arguments)),
        )
    }

    pub fn call(&self, token: &str, tool: &str, arguments: Value) -> String {
        self.try_call(token, tool, arguments).unwrap().body.to_string()
    }

    fn initialize(&self, token: &str, headers: &[(&str, &str)]) -> Answer {
        self.post(token, headers, &request("initialize", hello("2025-06-18"))).unwrap()
    }

    pub fn open(&self, token: &str) -> String {
        self.initialize(token, &[]).headers["mcp-session-id"].to_str().unwrap().to_owned()
    }

    fn in_session(&self, token: &str, session: &str, message: Value) -> Answer {
        self.post(token, &[("Mcp-Session-Id", session)], &message).unwrap()
    }

    pub fn raw(&self, request: &str) -> String {
        let (mut stream, mut status) = (TcpStream::connect(&self.address).unwrap(), [0; 12]);
        stream.write_all(request.as_bytes()).unwrap();
        stream.read_exact(&mut status).unwrap();
        String::from_utf8_lossy(&status[9..]).into_owned()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn tokens_apply_at_once_and_own_their_sessions() {
    let world = World::new();
    let server = Server::start(&world, &[]);
    assert_eq!(server.raw("GET /health HTTP/1.1\r\nHost: localhost\r\n\r\n"), "200");
    assert_eq!(server.initialize("", &[]).status, 401);
    let (writer, reader) = (token(&world, "writer", &["shop"]), token(&world, "reader", &["shop", "--read-only"]));
    let (session, list) = (server.open(&writer), request("tools/list", json!({})));
    assert_eq!(
        column(&server.in_session(&writer, &session, list.clone()).body["result"]["tools"], "name").len(),
        5,
        "notes only"
    );
    assert_eq!(
        column(&server.in_session(&reader, &server.open(&reader), list.clone()).body["result"]["tools"], "name"),
        ["list-notes", "search-notes"]
    );
    assert_eq!(server.in_session(&reader, &session, list.clone()).status, 404);
    has(server.call(&reader, "save-note", json!({"content": "x"})), "read-only");
    world.ok(&["token", "revoke", "writer"]);
    assert_eq!(server.in_session(&writer, &session, list).status, 401);
    files_below(&world.top).iter().for_each(|path| lacks(fs::read_to_string(path).unwrap(), &reader[5..]));
}

#[test]
fn nothing_crosses_between_spaces_and_the_audit_holds_no_text() {
    let world = World::new();
    world.add(&["zebra of the host", "--project", "hostproject"]);
    let (a, b, server) = (token(&world, "a", &["one"]), token(&world, "b", &["two"]), Server::start(&world, &[]));
    has(server.call(&a, "save-note", json!({"content": "zebra of one", "project": "oneproject"})), "author=a] zebra");
    has(server.call(&a, "save-note", json!({"content": "x", "author": "b"})), "unknown parameter");
    let id = world.json(&["note", "list", "--space", "one"])["notes"][0]["id"].take();
    let session = server.open(&b);
    for message in [
        call("search-notes", json!({"query": "zebra", "all": true})),
        call("list-notes", json!({"project": "x"})),
        call("list-notes", json!({"id": id})),
        call("delete-note", json!({"id": id})),
        call("save-note", json!({"content": "stripes of one"})),
        request("resources/read", json!({"uri": "memory://brief"})),
        request("prompts/get", json!({"name": "review_notes"})),
    ] {
        let answer = server.in_session(&b, &session, message).body;
        assert!(answer["result"].is_object(), "{answer}");
        ["zebra", "oneproject", "hostproject"].iter().for_each(|word| lacks(answer.to_string(), word));
    }
    has(server.call(&b, "list-notes", json!({"project": world.work})), "Give the name");
    server.initialize("wrong", &[]);
    let audit = String::from_utf8(world.read("audit.log")).unwrap();
    let lines: Vec<Value> = audit.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(
        json!(["person", "space", "tool", "noteId", "outcome"].map(|key| &lines[0][key])),
        json!(["a", "one", "save-note", id, "ok"])
    );
    assert_eq!((lines.len(), &lines[10]["status"]), (11, &json!(401)));
    lacks(audit, "zebra");
    assert_eq!(world.run(&["token", "add", "c", "--space", "../notes"]).code, 2);
}

#[test]
fn safe_by_default() {
    let world = World::new();
    has(world.run(&["serve", "--http", "0.0.0.0:0"]).err, "TLS");
    has(world.run(&["serve", "--http", "0.0.0.0:0", "--public", "--no-auth"]).err, "loopback only");
    let (key, server) = (token(&world, "a", &["s"]), Server::start(&world, &["--allow-host", "memory.example.com"]));
    let statuses = [
        ("Host", "other.example.com"),
        ("Origin", "https://other.example.com"),
        ("Origin", "null"),
        ("Host", "memory.example.com"),
    ];
    assert_eq!(statuses.map(|header| server.initialize(&key, &[header]).status), [403, 403, 403, 200]);
    assert_eq!(
        server.raw(&format!(
            "POST /mcp HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {key}\r\nContent-Length: 16777217\r\n\r\n"
        )),
        "413"
    );
    Server::start(&world, &["--no-auth"]).call("", "save-note", json!({"content": "local"}));
    assert_eq!(world.listed(&[]), ["local"]);
}

#[test]
fn a_greedy_or_slow_client_holds_up_nobody_else() {
    let world = World::new();
    let (greedy, polite) = (token(&world, "greedy", &["s"]), token(&world, "polite", &["s"]));
    let server = Server::start(&world, &["--rate-limit", "1"]);
    let mut slow = TcpStream::connect(&server.address).unwrap();
    write!(
        slow,
        "POST /mcp HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {polite}\r\nContent-Length: 99\r\n\r\n{{"
    )
    .unwrap();
    let limited = (0..50).map(|_| server.initialize(&greedy, &[])).find(|answer| answer.status == 429).unwrap();
    assert!(limited.headers.contains_key("retry-after"));
    has(server.call(&polite, "save-note", json!({"content": "served"})), "served");
}

#[test]
fn sessions_are_limited_and_expire() {
    let world = World::new();
    let (key, server) =
        (token(&world, "a", &["s"]), Server::start(&world, &["--max-sessions", "1", "--idle-timeout", "2"]));
    let session = server.open(&key);
    assert_eq!(server.initialize(&key, &[]).status, 429);
    assert!((0..100).any(|_| {
        std::thread::sleep(Duration::from_millis(200));
        server.initialize(&key, &[]).status == 200
    }));
    assert_eq!(server.in_session(&key, &session, request("ping", json!({}))).status, 404);
}

#[cfg(target_os = "linux")]
#[test]
fn a_running_call_finishes_after_sigterm() {
    let world = World::new();
    let (key, mut server) = (token(&world, "a", &["s"]), Server::start(&world, &[]));
    world.add(&["first", "--space", "s"]);
    let (path, pid) = (world.home.join(".mcp-memory/spaces/s.txt.lock"), server.child.id());
    let lock = fs::File::open(&path).unwrap();
    lock.lock().unwrap();
    std::thread::scope(|scope| {
        let running = scope.spawn(|| {
            server.in_session(&key, &server.open(&key), call("save-note", json!({"content": "late"}))).body.to_string()
        });
        while !fs::read_dir(format!("/proc/{pid}/fd"))
            .unwrap()
            .flatten()
            .any(|fd| fs::read_link(fd.path()).is_ok_and(|open| open == path))
        {
            std::thread::sleep(Duration::from_millis(5));
        }
        succeed(&mut world.program("sh", &["-c", &format!("kill -TERM {pid}; sleep 0.6")]));
        lock.unlock().unwrap();
        has(running.join().unwrap(), "author=a] late");
    });
    assert!(server.child.wait().unwrap().success());
}

#[test]
fn errors_do_not_show_where_the_host_keeps_its_data() {
    let world = World::new();
    let token = token(&world, "a", &["shop"]);
    fs::create_dir_all(world.home.join(".mcp-memory/spaces/shop.txt")).unwrap();
    let server = Server::start(&world, &[]);
    let reply = server.call(&token, "save-note", json!({"content": "x"}));
    has(&reply, "shop.txt is not a regular file");
    lacks(&reply, ".mcp-memory");
    fs::write(world.home.join(".mcp-memory/tokens.json"), "damaged").unwrap();
    has(server.call(&token, "list-notes", json!({})), "cannot read its tokens");
}
