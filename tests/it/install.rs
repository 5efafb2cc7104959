//! `install`, `uninstall` and `doctor`.

use crate::support::*;

/// Each client, its file under the home (`APP` is the system's folder for settings), and its keys.
const CLIENTS: [(&str, &str, &str); 12] = [
    ("zcode", ".zcode/cli/config.json", "mcp/servers"),
    ("trae", "APP/Trae CN/User/mcp.json", "mcpServers"),
    ("cline", ".cline/data/settings/cline_mcp_settings.json", "mcpServers"),
    ("claude-code", ".claude.json", "mcpServers"),
    ("claude-desktop", "APP/Claude/claude_desktop_config.json", "mcpServers"),
    ("cursor", ".cursor/mcp.json", "mcpServers"),
    ("vscode", "APP/Code/User/mcp.json", "servers"),
    ("codex", ".codex/config.toml", "mcp_servers"),
    ("gemini", ".gemini/settings.json", "mcpServers"),
    ("zed", ".config/zed/settings.json", "context_servers"),
    ("windsurf", ".codeium/windsurf/mcp_config.json", "mcpServers"),
    ("opencode", ".config/opencode/opencode.jsonc", "mcp"),
];

fn existing_configs(client: &str, keys: &str) -> [String; 3] {
    if client == "codex" {
        return ["# mine\r\nmodel = 'x'\r\n\r\n[mcp_servers.other]\r\ncommand = \"npx\" # why\r\n", "model = 'x'", ""]
            .map(str::to_owned);
    }
    let servers = keys.rsplit('/').fold(r#"{ "other": {"command": "npx"} }"#.to_owned(), |inner, key| {
        format!("{{\r\n\t\"主题\": 1.50,\r\n\t\"{key}\": {inner}\r\n}}")
    });
    let comment = if ["vscode", "gemini", "zed", "opencode"].contains(&client) { "// mine\r\n" } else { "" };
    [format!("\u{feff}{comment}{servers}"), "{\n    \"theme\": \"dark\"\n}\n".into(), "{}".into()]
}

#[test]
fn every_client_gets_a_working_entry_and_its_bytes_back() {
    for (client, file, keys) in CLIENTS {
        let world = World::new();
        let path = world.home.join(
            file.replace("APP", if cfg!(target_os = "macos") { "Library/Application Support" } else { ".config" }),
        );
        for original in existing_configs(client, keys) {
            put(&path, &original);
            let install = ["install", client, "--root", ".", "--file", "life.txt"];
            has(world.ok(&[&install[..], &["--dry-run"]].concat()), "+++");
            assert_eq!(fs::read_to_string(&path).unwrap(), original);
            has(world.ok(&install), "Restart");
            let once = fs::read(&path).unwrap();
            has(world.ok(&install), "Nothing to change");
            assert_eq!(fs::read(&path).unwrap(), once);

            let entry = parsed_config(&path).pointer(&format!("/{keys}/mcp-memory")).unwrap().clone();
            let words = entry["command"]
                .as_array()
                .cloned()
                .unwrap_or_else(|| [&[entry["command"].clone()][..], entry["args"].as_array().unwrap()].concat());
            let words: Vec<_> = words.iter().map(|word| word.as_str().unwrap()).collect();
            let mut server = Client::start(world.program(words[0], &words[1..]).env_remove("PATH").current_dir("/"));
            server.ok("save-note", json!({"content": client}));
            server.ok("write_file", json!({"path": "made", "content": ""}));
            assert_eq!(world.listed(&["--file", "life.txt"]), [client]);
            has(world.ok(&["doctor"]), "starts and offers 16 tools");

            world.ok(&["install", client, "--read-only"]);
            has(fs::read_to_string(&path).unwrap(), "--read-only");
            world.ok(&["uninstall", client]);
            assert_eq!(fs::read_to_string(&path).unwrap(), original, "{client}");
        }
    }
}

#[test]
fn broken_files_and_foreign_entries_are_left_alone() {
    let world = World::new();
    let path = world.home.join(".cline/data/settings/cline_mcp_settings.json");
    for (text, cause) in [
        ("{\n  \"mcpServers\": {},\n}", "line 2, column 19"),
        ("{\"mcpServers\": {\n\"mcp-memory\": {\"command\": \"npx\"}}}", "line 2: the entry"),
        ("{\n\n\"mcpServers\": []}", "line 3"),
    ] {
        put(&path, text);
        has(world.fails(&["install", "cline"]), cause);
        world.run(&["uninstall", "cline"]);
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
    has(world.ok(&["install"]), "Found Cline");
    put(&world.home.join(".gemini/settings.json"), "{\n\"hooks\": []}");
    has(world.fails(&["install", "gemini", "--hook"]), "line 2");
}

#[test]
fn hooks_print_the_servers_briefing_and_never_fail() {
    for (client, file, key) in [
        ("claude-code", ".claude/settings.json", "Notes saved"),
        ("codex", ".codex/hooks.json", "Notes saved"),
        (
            "gemini",
            ".gemini/settings.json",
            r#"{"hookSpecificOutput":{"hookEventName":"SessionStart","additionalContext":"#,
        ),
        ("cursor", ".cursor/hooks.json", r#"{"additional_context":"#),
    ] {
        let (world, notes) = (World::new(), "it's $(a) `b` & c.txt");
        world.add(&["remember me", "--file", notes]);
        world.ok(&["install", client, "--local", "--hook", "--file", notes]);
        let hooks = parsed_config(&world.work.join(file))["hooks"].take();
        let command = hooks["SessionStart"][0]["hooks"][0]["command"]
            .as_str()
            .or(hooks["sessionStart"][0]["command"].as_str())
            .unwrap();
        if cfg!(unix) {
            let brief = succeed(world.program("sh", &["-c", command]).current_dir("/"));
            assert!(brief.starts_with(key) && brief.contains("remember me"), "{brief}");
        }
        world.ok(&["note", "brief", "--hook", client, "--file", "."]);
        world.ok(&["uninstall", client, "--local"]);
        assert_eq!(files_below(&world.work).len(), 2, "only the notes and their lock are left");
    }
}

#[test]
fn doctor_reports_problems_and_starts_only_itself() {
    let world = World::new();
    world.ok(&["doctor"]);
    world.write("mcp-memory", "#!/bin/sh\ntouch ran");
    let (id, own) = (world.add(&["precious"]), std::path::absolute(BINARY).unwrap());
    for (command, arguments, cause) in [
        (json!("mcp-memory"), json!(["serve"]), "not an absolute path"),
        (json!(world.top.join("mcp-memory")), json!(["serve"]), "missing"),
        (json!(world.work.join("mcp-memory")), json!(["serve"]), "different copy"),
        (json!(own), json!(["note", "rm", id, "--project", "serve"]), "not started"),
        (json!(own), json!(["serve", "--http", "127.0.0.1:0"]), "not started"),
        (json!(own), json!(["serve", "--root", "src"]), "relative"),
        (json!(own), json!(["serve", "--root", world.top.join("gone")]), "is missing"),
    ] {
        world.write(".mcp.json", json!({"mcpServers": {"m": {"command": command, "args": arguments}}}).to_string());
        let run = world.run(&["doctor"]);
        assert!(run.code == 1 && run.out.contains(cause) && run.out.contains("fix:"), "{}", run.out);
    }
    world.write(".mcp.json", "{\n  \"a\": 1\n  \"b\": 2}");
    has(world.run(&["doctor"]).out, "column");
    assert!(!world.work.join("ran").exists() && world.listed(&[]) == ["precious"]);
}

#[test]
fn a_hook_follows_the_variables_of_an_existing_entry() {
    let world = World::new();
    let entry = json!({"command": BINARY, "args": ["serve", "--read-only"], "env": {"MCP_MEMORY_FILE": "~/work.txt"}});
    put(&world.home.join(".cursor/mcp.json"), json!({"mcpServers": {"mcp-memory": entry}}).to_string());
    let said = world.ok(&["install", "cursor", "--hook"]);
    ["work.txt", "serve --read-only"].iter().for_each(|part| has(&said, part));
    has(fs::read_to_string(world.home.join(".cursor/hooks.json")).unwrap(), "work.txt");
}

#[test]
fn half_a_surrogate_pair_in_a_config_is_kept() {
    let (world, text) = (World::new(), r#"{"history": ["cut \ud83d", "\ud83d\ude00 \\ud83d \ude00"]}"#);
    put(&world.home.join(".claude.json"), text);
    world.ok(&["install", "claude-code", "--project=-x"]);
    world.ok(&["doctor"]);
    world.ok(&["uninstall", "claude-code"]);
    assert_eq!(fs::read_to_string(world.home.join(".claude.json")).unwrap(), text);
}
