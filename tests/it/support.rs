//! A temporary home, the CLI, and a stdio client.

pub use serde_json::{Value, json};
pub use std::fs;
use std::{
    io::{BufRead, BufReader, Write},
    path::{Path, PathBuf},
    process::{Child, ChildStdout, Command, Stdio},
};

pub const BINARY: &str = env!("CARGO_BIN_EXE_mcp-memory");
pub const SOURCE: &str = env!("CARGO_MANIFEST_DIR");

#[track_caller]
pub fn has(text: impl AsRef<str>, wanted: &str) {
    assert!(text.as_ref().contains(wanted), "{wanted:?} is not in:\n{}", text.as_ref());
}

#[track_caller]
pub fn lacks(text: impl AsRef<str>, unwanted: &str) {
    assert!(!text.as_ref().contains(unwanted), "{unwanted:?} is in:\n{}", text.as_ref());
}

pub fn put(path: &Path, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

pub fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// The values of `key` in a JSON array.
pub fn column(array: &Value, key: &str) -> Vec<String> {
    array.as_array().unwrap().iter().map(|item| item[key].as_str().unwrap_or("").to_owned()).collect()
}

/// Every file below `folder`.
pub fn files_below(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_below(&path) } else { vec![path] }).collect()
}

/// A client's config, in TOML or in JSON with comments.
pub fn parsed_config(path: &Path) -> Value {
    let text = fs::read_to_string(path).unwrap();
    let text = text.trim_start_matches('\u{feff}');
    if path.ends_with("config.toml") {
        toml_edit::de::from_str(text).unwrap()
    } else {
        jsonc_parser::parse_to_serde_value(text, &Default::default()).unwrap()
    }
}

/// A notes file with `count` different notes.
pub fn many_notes(count: usize) -> String {
    (0..count)
        .map(|n| format!("[2025-01-01T00:00:00.000Z] filler number{n} about topic{} and little else\n", n % 97))
        .collect()
}

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

pub fn finish(command: &mut Command, stdin: &[u8]) -> Run {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || input.write_all(stdin));
        child.wait_with_output().unwrap()
    });
    let [out, err] = [output.stdout, output.stderr].map(String::from_utf8_lossy_owned);
    Run { code: output.status.code().unwrap_or(-1), out, err }
}

#[track_caller]
pub fn succeed(command: &mut Command) -> String {
    let run = finish(command, b"");
    assert_eq!(run.code, 0, "{command:?}\n{}{}", run.out, run.err);
    run.out
}

/// A home with a Chinese name, and a working folder `work` beside it.
pub struct World {
    _folder: tempfile::TempDir,
    pub top: PathBuf,
    pub home: PathBuf,
    pub work: PathBuf,
}

impl World {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let top = mcp_memory::disk::paths::resolve(folder.path()).unwrap();
        let (home, work) = (top.join("用户"), top.join("work"));
        [&home, &work].iter().for_each(|folder| fs::create_dir(folder).unwrap());
        Self { _folder: folder, top, home, work }
    }

    pub fn with_notes(text: impl AsRef<[u8]>) -> Self {
        let world = Self::new();
        put(&world.notes(), text);
        world
    }

    pub fn with_files(files: &[(&str, &str)]) -> Self {
        let world = Self::new();
        files.iter().for_each(|(path, text)| world.write(path, text));
        world
    }

    pub fn notes(&self) -> PathBuf {
        self.home.join(".mcp-memory").join("notes.txt")
    }

    pub fn notes_text(&self) -> String {
        fs::read_to_string(self.notes()).unwrap()
    }

    pub fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        put(&self.work.join(path), bytes);
    }

    pub fn read(&self, path: &str) -> Vec<u8> {
        fs::read(self.work.join(path)).unwrap()
    }

    /// Any program, with nothing of the real user's environment but `PATH`.
    pub fn program(&self, program: impl AsRef<std::ffi::OsStr>, arguments: &[&str]) -> Command {
        let mut command = Command::new(program);
        let kept = std::env::vars()
            .filter(|(name, _)| name == "PATH" || name.eq_ignore_ascii_case("SystemRoot") || name.starts_with("WINE"));
        command.args(arguments).current_dir(&self.work).env_clear().envs(kept).env("TZ", "UTC");
        command.env("HOME", &self.home).env("USERPROFILE", &self.home).env("TEMP", &self.top);
        command.env("APPDATA", self.home.join(".config")).env("LOCALAPPDATA", self.home.join(".local"));
        command
    }

    /// A shell script, in which `m` is the binary and `repo DIR` makes a repository with one commit.
    #[cfg(unix)]
    #[track_caller]
    pub fn sh(&self, script: &str) -> String {
        let setup = format!(
            "set -e; m() {{ '{BINARY}' \"$@\"; }}; export GIT_AUTHOR_NAME=t GIT_AUTHOR_EMAIL=t@example.com GIT_COMMITTER_NAME=t \
         GIT_COMMITTER_EMAIL=t@example.com; repo() {{ git init -q -b main $1; git -C $1 commit -q --allow-empty -m $1; }};"
        );
        succeed(&mut self.program("sh", &["-c", &format!("{setup} {script}")]))
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        self.program(BINARY, arguments)
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        finish(&mut self.command(arguments), b"")
    }

    #[track_caller]
    pub fn ok(&self, arguments: &[&str]) -> String {
        succeed(&mut self.command(arguments))
    }

    /// The stderr of a command that must end with exit code 1.
    #[track_caller]
    pub fn fails(&self, arguments: &[&str]) -> String {
        let run = self.run(arguments);
        assert_eq!(run.code, 1, "{arguments:?}\n{}{}", run.out, run.err);
        run.err
    }

    #[track_caller]
    pub fn json(&self, arguments: &[&str]) -> Value {
        let run = self.run(&[&["--json"], arguments].concat());
        serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{arguments:?}\n{}{}", run.out, run.err))
    }

    /// Saves a note and returns its id.
    #[track_caller]
    pub fn add(&self, arguments: &[&str]) -> String {
        self.json(&[&["note", "add"], arguments].concat())["note"]["id"].as_str().unwrap().to_owned()
    }

    #[track_caller]
    pub fn listed(&self, arguments: &[&str]) -> Vec<String> {
        column(&self.json(&[&["note", "list"], arguments].concat())["notes"], "content")
    }

    pub fn ids(&self) -> Vec<String> {
        column(&self.json(&["note", "list", "--all"])["notes"], "id")
    }

    #[track_caller]
    pub fn found(&self, query: &str) -> Vec<String> {
        column(&self.json(&["note", "search", query])["notes"], "content")
    }

    pub fn serve(&self, options: &[&str]) -> Client {
        Client::start(&mut self.command(&[&["serve"], options].concat()))
    }

    /// A server that may write in `work`.
    pub fn serve_files(&self) -> Client {
        self.serve(&["--root", "."])
    }
}

pub fn hello(version: &str) -> Value {
    json!({"protocolVersion": version, "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}})
}

pub fn request(method: &str, params: Value) -> Value {
    json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params})
}

pub fn call(tool: &str, arguments: Value) -> Value {
    request("tools/call", json!({"name": tool, "arguments": arguments}))
}

/// What each request carries in the revision that has no handshake.
pub fn stateless(mut request: Value) -> Value {
    request["params"]["_meta"] = json!({
        "io.modelcontextprotocol/protocolVersion": "2026-07-28",
        "io.modelcontextprotocol/clientInfo": {"name": "test", "version": "1"},
        "io.modelcontextprotocol/clientCapabilities": {},
    });
    request
}

pub fn text_of(result: &Value) -> String {
    column(&result["content"], "text").join("\n")
}

pub struct Client {
    pub child: Child,
    output: BufReader<ChildStdout>,
}

impl Client {
    pub fn spawn(command: &mut Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        Self { output: BufReader::new(child.stdout.take().unwrap()), child }
    }

    pub fn start(command: &mut Command) -> Self {
        let mut client = Self::spawn(command);
        client.ask("initialize", hello("2025-11-25"));
        client
    }

    pub fn send(&mut self, line: impl ToString) {
        self.child.stdin.as_ref().unwrap().write_all((line.to_string() + "\n").as_bytes()).unwrap();
    }

    /// Nothing once the server has gone.
    pub fn receive(&mut self) -> Option<Value> {
        let mut line = String::new();
        self.output.read_line(&mut line).ok()?;
        serde_json::from_str(&line).ok()
    }

    pub fn exchange(&mut self, message: impl ToString) -> Value {
        self.send(message);
        self.receive().expect("a reply")
    }

    #[track_caller]
    pub fn ask(&mut self, method: &str, params: Value) -> Value {
        let mut reply = self.exchange(request(method, params));
        assert!(reply["result"].is_object(), "{reply}");
        reply["result"].take()
    }

    pub fn tools(&mut self) -> Vec<String> {
        column(&self.ask("tools/list", json!({}))["tools"], "name")
    }

    #[track_caller]
    pub fn result(&mut self, tool: &str, arguments: Value) -> Value {
        self.ask("tools/call", json!({"name": tool, "arguments": arguments}))
    }

    #[track_caller]
    pub fn ok(&mut self, tool: &str, arguments: Value) -> String {
        let result = self.result(tool, arguments);
        assert_ne!(result["isError"], true, "{result}");
        text_of(&result)
    }

    #[track_caller]
    pub fn data(&mut self, tool: &str, arguments: Value) -> Value {
        serde_json::from_str(&self.ok(tool, arguments)).unwrap()
    }

    #[track_caller]
    pub fn refused(&mut self, tool: &str, arguments: Value) -> String {
        let result = self.result(tool, arguments);
        assert!(result["isError"] == true && result.get("structuredContent").is_none(), "{result}");
        text_of(&result)
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
