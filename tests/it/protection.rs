//! What stays closed or unchangeable inside a root, and what does not.

use crate::support::*;

const RANDOM: &str = "q8Zr4LmN2xTb7Yc1Vd9Kf3Hs6Wj0Pa5U";

fn read(path: &str) -> Value {
    json!({ "path": path })
}

fn write(path: &str) -> Value {
    json!({"path": path, "content": "x"})
}

fn search_everything(client: &mut Client, pattern: &str) -> String {
    client.ok("search_files", json!({"pattern": pattern, "includeHidden": true, "includeIgnored": true}))
}

#[test]
fn files_named_for_credentials_are_neither_read_nor_searched() {
    let paths = [
        ".kube/config",
        "infra/terraform.tfstate",
        "terraform.tfstate.backup",
        "prod.tfvars",
        ".envrc",
        "prod.env",
        ".dev.vars",
        "credentials.json",
        "client_secret_123.json",
        ".docker/config.json",
        ".config/gh/hosts.yml",
        ".zsh_history",
        "config/secrets.yml",
    ];
    let world = World::with_files(&paths.map(|path| (path, "needle")));
    world.write("go.mod", "module m");
    let (mut client, mut trusted) = (world.serve(&[]), world.serve(&["--allow-sensitive"]));
    for path in paths {
        has(client.refused("read_file", read(path)), "sensitive");
        has(client.refused("search_files", json!({"pattern": "needle", "path": path})), "sensitive");
        assert_eq!(trusted.ok("read_file", read(path)), "needle");
    }
    lacks(search_everything(&mut client, "needle"), "needle");
}

#[test]
fn outside_a_repository_a_credential_closes_its_file_in_any_encoding() {
    let text = format!("host = db\napi_key = {RANDOM}\n");
    let world = World::with_files(&[("plain.cfg", &text), ("ordinary.cfg", "host = db\napi_key = ${API_KEY}\n")]);
    world.write("wide.cfg", utf16(&text));
    world.write("bare.cfg", &utf16(&text)[2..]);
    let mut client = world.serve_files();
    for arguments in [read("plain.cfg"), read("wide.cfg"), json!({"path": "bare.cfg", "encoding": "utf-16le"})] {
        has(client.refused("read_file", arguments), "sensitive");
    }
    let edit = json!({"path": "plain.cfg", "dryRun": true, "edits": [{"oldText": "db", "newText": "x"}]});
    has(client.refused("edit_file", edit), "sensitive");
    assert_eq!(search_everything(&mut client, "host"), "ordinary.cfg\n1:host = db");
}

#[test]
fn a_credential_far_into_a_large_file_is_not_shown() {
    let log = format!("{}Authorization: Bearer {RANDOM}\n", "an ordinary line\n".repeat(80_000));
    let world = World::with_files(&[("app.log", &log)]);
    let mut client = world.serve_files();
    has(client.ok("read_file", json!({"path": "app.log", "endLine": 2})), "ordinary");
    has(client.refused("read_file", json!({"path": "app.log", "startLine": -2})), "sensitive");
    lacks(search_everything(&mut client, "Bearer"), RANDOM);
}

#[cfg(unix)]
#[test]
fn what_git_ignores_closes_for_a_credential_and_what_it_tracks_stays_open() {
    let secret = format!("const token = '{RANDOM}'");
    let closed = [
        ("local.js", &*secret),
        ("private/a/b.txt", &secret),
        ("local.yml", "password: hunter22"),
        ("live.env", &secret),
    ];
    let open = [
        ("src/auth.js", &*secret),
        ("private/forced.txt", &secret),
        ("tests/fixtures/credentials.json", &secret),
        ("locales/en/credentials.json", r#"{"password": "Password"}"#),
        (".envrc", "use flake"),
        ("private/plain.txt", "nothing here"),
        ("node_modules/p/README.md", &secret),
    ];
    let world = World::with_files(&[&closed[..], &open].concat());
    world.write(".gitignore", "local.*\nprivate/\nnode_modules\n");
    world.sh("repo .; git add .; git add -f private/forced.txt");
    let mut client = world.serve_files();
    closed.iter().for_each(|(path, _)| has(client.refused("read_file", read(path)), "sensitive"));
    open.iter().for_each(|(path, text)| assert_eq!(client.ok("read_file", read(path)), *text));
    has(client.refused("move_file", json!({"source": "private", "destination": "public"})), "private/a/b.txt");
}

#[test]
fn what_runs_by_itself_changes_only_with_allow_sensitive() {
    let world =
        World::with_files(&[(".git/config", "[include]\npath = ../team.gitconfig\n"), ("staged/tasks.json", "")]);
    world.write("team.gitconfig", "[core]\n\thooksPath = \"tools/my hooks\" ; shared\n");
    let (mut client, mut trusted) = (world.serve_files(), world.serve(&["--root", ".", "--allow-sensitive"]));
    has(client.refused("move_file", json!({"source": "staged", "destination": ".vscode"})), "--allow-sensitive");
    for path in [
        ".husky/pre-commit",
        "tools/my hooks/pre-push",
        ".vscode/tasks.json",
        "app/.envrc",
        ".zshrc",
        ".config/fish/conf.d/a.fish",
        ".pre-commit-config.yaml",
        "team.gitconfig",
    ] {
        has(client.refused("write_file", write(path)), "runs without the user");
        trusted.ok("write_file", write(path));
    }
    client.ok("read_file", read(".husky/pre-commit"));
}

#[cfg(unix)]
#[test]
fn the_target_of_a_linked_hook_or_start_up_file_is_protected_too() {
    let world = World::with_files(&[("scripts/check", ""), ("bashrc", ""), ("agent/a.sh", "")]);
    world.sh("repo .; ln -s ../../scripts/check .git/hooks/pre-commit; ln -s $PWD/bashrc ~/.bashrc; mkdir .claude; ln -s ../agent .claude/hooks");
    let mut client = world.serve_files();
    ["scripts/check", "bashrc", "agent/a.sh"].iter().for_each(|path| drop(client.refused("write_file", write(path))));
    client.ok("write_file", write("scripts/other"));
}

#[test]
fn clients_hooks_and_plugins_never_change() {
    let world = World::new();
    let mut command = world.command(&["serve", "--root", "..", "--workspace", ".", "--allow-sensitive"]);
    let mut trusted = Client::start(command.env("CODEX_HOME", world.top.join("moved")));
    for path in [
        "zcode.json",
        ".github/hooks/a.json",
        ".trae/hooks.json",
        ".claude/hooks/x.sh",
        ".claude/agents/a.md",
        ".opencode/plugins/a.js",
        "sub/.devin/hooks.v1.json",
        ".claude/worktrees/w/.claude/hooks/x.sh",
        "~/.config/opencode/plugins/a.js",
        "../moved/notify.sh",
    ] {
        has(trusted.refused("write_file", write(path)), "protected");
    }
}

#[test]
fn ordinary_files_beside_those_stay_writable() {
    let world = World::new();
    let mut client = world.serve_files();
    for path in [
        ".github/workflows/ci.yml",
        ".vscode/launch.json",
        ".cursor/rules/style.mdc",
        ".claude/CLAUDE.md",
        ".claude/worktrees/w/src/a.rs",
        "src/hooks/useProfile.ts",
        "src/credentials.ts",
        "example.env",
    ] {
        client.ok("write_file", write(path));
    }
}
