//! What the first release stored and installed still opens and runs. `tests/released` has that home.

use crate::{http::Server, support::*};
use std::path::Path;

fn recorded(name: &str) -> Value {
    serde_json::from_slice(&fs::read(Path::new(SOURCE).join("tests/released").join(name)).unwrap()).unwrap()
}

/// The recorded home, beside the two repositories that it knows.
fn released() -> World {
    let world = World::with_files(&[
        ("shop/.git/config", "[remote \"origin\"]\nurl = git@example.com:Acme/shop.git\n"),
        ("blog/.git/config", ""),
    ]);
    let home = Path::new(SOURCE).join("tests/released/home");
    for path in files_below(&home) {
        let bytes = fs::read(&path).unwrap();
        let bytes = str::from_utf8(&bytes).map_or(bytes.clone(), |text| with_real_paths(text, &world).into());
        put(&world.home.join(path.strip_prefix(&home).unwrap()), bytes);
    }
    // A repository with no remote is known by its folder and by when that was created.
    let (table, git) = (world.home.join(".mcp-memory/projects.json"), world.work.join("blog").join(".git"));
    let mut projects: Value = serde_json::from_slice(&fs::read(&table).unwrap()).unwrap();
    let born = git.metadata().unwrap().created().ok();
    let born = born.map(|time| time.duration_since(std::time::UNIX_EPOCH).unwrap().as_millis() as u64);
    projects["projects"][1]["folders"][0] = json!({"path": git, "born": born});
    put(&table, projects.to_string());
    world
}

fn with_real_paths(text: &str, world: &World) -> String {
    let placeholder = regex_lite::Regex::new(r#"@(HOME|WORK|BINARY)@([^" ]*)"#).unwrap();
    let real = |found: &regex_lite::Captures| {
        let start = match &found[1] {
            "HOME" => &world.home,
            "WORK" => &world.work,
            _ => Path::new(BINARY),
        };
        let path: std::path::PathBuf = start.join(found[2].trim_prefix('/')).components().collect();
        json!(path).to_string().trim_matches('"').to_owned()
    };
    placeholder.replace_all(text, real).into_owned()
}

/// A later release may add keys, but every recorded value stays.
#[track_caller]
fn assert_holds(now: &Value, then: &Value, place: &str) {
    match (now, then) {
        (Value::Object(_), Value::Object(fields)) => {
            fields.iter().for_each(|(key, value)| assert_holds(&now[key], value, &format!("{place}.{key}")));
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter().zip(then).for_each(|(now, then)| assert_holds(now, then, place));
        }
        (Value::Number(now), Value::Number(then)) => {
            assert!((now.as_f64().unwrap() - then.as_f64().unwrap()).abs() < 0.01, "{place}: {now} was {then}");
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}

#[test]
fn every_command_answers_as_it_did_and_reading_changes_no_note() {
    let world = released();
    let before = fs::read(world.notes()).unwrap();
    for (command, answer) in recorded("answers.json").as_object().unwrap() {
        assert_holds(&world.json(&command.split(' ').collect::<Vec<_>>()), answer, command);
    }
    assert_eq!(fs::read(world.notes()).unwrap(), before);
}

#[test]
fn its_history_restores() {
    let world = released();
    let history = &recorded("answers.json")["note history"]["history"];
    for (text, project) in [("The cache is Redis 6", "Acme/shop"), ("Drafts are public", "my site")] {
        let past = history.as_array().unwrap().iter().find(|past| past["note"]["content"] == text).unwrap();
        let restored = world.json(&["note", "restore", past["note"]["id"].as_str().unwrap()]);
        assert_holds(&restored["notes"][0], &json!({"content": text, "project": project}), text);
    }
}

#[test]
fn its_tokens_open_their_space_with_their_rights() {
    let (world, tokens) = (released(), recorded("tokens.json"));
    let server = Server::start(&world, &[]);
    let token = |name: &str| format!("mcpm_{}", tokens[name].as_str().unwrap());
    has(server.call(&token("reader"), "list-notes", json!({})), "Standup is at ten");
    has(server.call(&token("reader"), "save-note", json!({"content": "x"})), "read-only");
    has(server.call(&token("writer"), "save-note", json!({"content": "x"})), "author=writer");
}

#[test]
fn its_entries_start_a_server_on_the_same_notes() {
    let world = released();
    for (file, entry, wanted) in [
        (".cursor/mcp.json", "/mcpServers/mcp-memory", "Redis 7"),
        (".claude.json", "/mcpServers/mcp-memory", "Redis 7"),
        (".gemini/settings.json", "/mcpServers/mcp-memory", "Redis 7"),
        (".codex/config.toml", "/mcp_servers/mcp-memory", "Redis 7"),
        (".zcode/cli/config.json", "/mcp/servers/life", "plants"),
    ] {
        let (config, shop) = (parsed_config(&world.home.join(file)), world.work.join("shop"));
        let entry = config.pointer(entry).unwrap();
        let mut command = world.program(entry["command"].as_str().unwrap(), &[]);
        let expand = |word: &Value| word.as_str().unwrap().replace("${workspaceFolder}", shop.to_str().unwrap());
        command.args(entry["args"].as_array().unwrap().iter().map(expand)).current_dir(&shop);
        has(Client::start(&mut command).ok("list-notes", json!({})), wanted);
    }
}

#[cfg(unix)]
#[test]
fn its_hooks_print_the_briefing() {
    let world = released();
    for (file, hook) in [
        (".cursor/hooks.json", "/hooks/sessionStart/0"),
        (".claude/settings.json", "/hooks/SessionStart/0/hooks/0"),
        (".codex/hooks.json", "/hooks/SessionStart/0/hooks/0"),
        (".gemini/settings.json", "/hooks/SessionStart/0/hooks/0"),
    ] {
        let config = parsed_config(&world.home.join(file));
        let command = config.pointer(hook).unwrap()["command"].as_str().unwrap();
        has(succeed(world.program("sh", &["-c", command]).current_dir(world.work.join("shop"))), "Redis 7");
    }
}

#[test]
fn uninstall_gives_back_the_bytes_from_before_that_release() {
    let world = released();
    ["cursor", "codex", "claude-code", "gemini"].iter().for_each(|client| drop(world.ok(&["uninstall", client])));
    let text = |file: &str| fs::read_to_string(world.home.join(file)).ok();
    let cursor = "{\n  // mine\n  \"mcpServers\": {\"other\": {\"command\": \"npx\"}}\n}\n";
    assert_eq!(text(".cursor/mcp.json").unwrap(), cursor);
    assert_eq!(text(".codex/config.toml").unwrap(), "model = 'x'\n");
    for created in [".cursor/hooks.json", ".claude.json", ".claude/settings.json", ".gemini/settings.json"] {
        assert_eq!(text(created), None, "{created}");
    }
}
