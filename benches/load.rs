//! A bounded load test on loopback: `cargo bench --bench load`.
//!
//! 200 clients over 20 spaces, each with a token and a session, make four searches to a save. A second
//! round is cut short by `kill -9`. After each, every acknowledged note must be in its own space exactly once.
#![expect(clippy::print_stdout, reason = "the figures are the output")]

use serde_json::{Value, json};
use std::{
    collections::HashMap,
    io::{self, BufRead, BufReader, Read, Write},
    net::TcpStream,
    path::Path,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

const CLIENTS: usize = 200;
const SPACES: usize = 20;
const NOTES_PER_SPACE: usize = 2000;
const ROUND: Duration = Duration::from_secs(8);

fn command(home: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mcp-memory"));
    command.args(arguments).env_clear().env("HOME", home).env("USERPROFILE", home).current_dir(home);
    command
}

fn run(home: &Path, arguments: &[&str]) -> Value {
    serde_json::from_slice(&command(home, arguments).arg("--json").output().unwrap().stdout).unwrap()
}

/// Words of which a few are common and most are rare.
fn words(count: usize) -> String {
    (0..count)
        .map(|_| format!("w{:x}z ", 5000f64.powf(fastrand::f64()) as u32 + 20).replace(char::is_numeric, "o"))
        .collect()
}

struct Connection {
    stream: BufReader<TcpStream>,
    headers: String,
}

impl Connection {
    fn line(&mut self) -> io::Result<String> {
        let mut line = String::new();
        if self.stream.read_line(&mut line)? == 0 { Err(io::ErrorKind::UnexpectedEof.into()) } else { Ok(line) }
    }

    fn post(&mut self, method: &str, params: Value) -> io::Result<String> {
        let body = json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}).to_string();
        let request = format!("POST /mcp HTTP/1.1\r\n{}Content-Length: {}\r\n\r\n{body}", self.headers, body.len());
        self.stream.get_mut().write_all(request.as_bytes())?;
        let (mut length, mut reply) = (None, String::new());
        while let Some(header) = Some(self.line()?).filter(|line| line != "\r\n") {
            length = length.or(header.strip_prefix("content-length: ").and_then(|value| value.trim().parse().ok()));
            if header.starts_with("mcp-session-id") {
                self.headers += &header;
            }
        }
        if let Some(length) = length {
            return self.stream.by_ref().take(length).read_to_string(&mut reply).map(|_| reply);
        }
        loop {
            let size = u64::from_str_radix(self.line()?.trim(), 16).map_err(io::Error::other)?;
            self.stream.by_ref().take(size + 2).read_to_string(&mut reply)?;
            if size == 0 {
                return Ok(reply);
            }
        }
    }
}

/// The time of each call, and the notes that were acknowledged.
fn client(address: &str, token: &str, end: Instant) -> (Vec<Duration>, Vec<String>) {
    let headers = format!(
        "Host: localhost\r\nAuthorization: Bearer {token}\r\nContent-Type: application/json\r\nAccept: application/json, text/event-stream\r\n"
    );
    let mut connection = Connection { stream: BufReader::new(TcpStream::connect(address).unwrap()), headers };
    let hello =
        json!({"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "load", "version": "1"}});
    connection.post("initialize", hello).unwrap();
    let (mut times, mut saved) = (Vec::new(), Vec::new());
    while Instant::now() < end {
        let note = (fastrand::u8(..5) == 0).then(|| format!("{}{}", words(17), fastrand::u64(..)));
        let call = match &note {
            Some(content) => json!({"name": "save-note", "arguments": {"content": content}}),
            None => json!({"name": "search-notes", "arguments": {"query": words(4)}}),
        };
        let start = Instant::now();
        let Ok(reply) = connection.post("tools/call", call) else { break };
        assert!(reply.contains(r#""isError":false"#), "{reply}");
        times.push(start.elapsed());
        saved.extend(note);
    }
    (times, saved)
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let (home, space) = (folder.path(), |client: usize| format!("s{}", client % SPACES));
    let token = |client| run(home, &["token", "add", &format!("c{client}"), "--space", &space(client)])["token"].take();
    let tokens: Vec<_> = (0..CLIENTS).map(token).collect();
    for index in 0..SPACES {
        std::fs::write(home.join("seed.txt"), (0..NOTES_PER_SPACE).map(|_| words(18) + "\n").collect::<String>())
            .unwrap();
        run(home, &["note", "import", "seed.txt", "--space", &space(index)]);
    }
    for is_killed in [false, true] {
        let options = ["serve", "--http", "127.0.0.1:0", "--audit-log", "audit.log", "--rate-limit", "10000"];
        let mut server = command(home, &options).stderr(Stdio::piped()).spawn().unwrap();
        let banner = BufReader::new(server.stderr.take().unwrap()).lines().next().unwrap().unwrap();
        let (address, end) = (banner.split('/').nth(2).unwrap(), Instant::now() + ROUND);
        let results: Vec<_> = std::thread::scope(|scope| {
            let clients: Vec<_> =
                tokens.iter().map(|token| scope.spawn(move || client(address, token.as_str().unwrap(), end))).collect();
            std::thread::sleep(ROUND / 2);
            if is_killed {
                server.kill().unwrap();
            }
            clients.into_iter().map(|client| client.join().unwrap()).collect()
        });
        let status = std::fs::read_to_string(format!("/proc/{}/status", server.id())).unwrap_or_default();
        server.kill().and_then(|()| server.wait()).unwrap();

        let mut places = HashMap::<String, Vec<String>>::new();
        for name in (0..SPACES).map(space) {
            for note in run(home, &["note", "list", "--space", &name])["notes"].as_array().unwrap() {
                places.entry(note["content"].as_str().unwrap().to_owned()).or_default().push(name.clone());
            }
        }
        for (client, (_, saved)) in results.iter().enumerate() {
            saved.iter().for_each(|note| assert_eq!(places[note], [space(client)]));
        }
        let saved: usize = results.iter().map(|result| result.1.len()).sum();
        println!(
            "{saved} acknowledged notes are each in their own space once{}",
            if is_killed { ", after kill -9" } else { "" }
        );
        if !is_killed {
            let mut times: Vec<_> = results.into_iter().flat_map(|result| result.0).collect();
            times.sort_unstable();
            let (rate, peak) =
                (times.len() as u64 / ROUND.as_secs(), status.lines().find(|line| line.starts_with("VmHWM")));
            println!(
                "{rate} calls/s, median {:.1?}, p99 {:.1?}; {}",
                times[times.len() / 2],
                times[times.len() * 99 / 100],
                peak.unwrap_or("")
            );
        }
    }
}
