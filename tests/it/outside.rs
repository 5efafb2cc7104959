//! Against other people's programs: the official SDK and Inspector, npm and pnpm, nginx, and real shells.
//! `.ci/run` installs them.

use crate::{
    http::{Server, token},
    support::*,
};

fn node_tool(name: &str) -> String {
    format!("{SOURCE}/tests/node/node_modules/.bin/{name}")
}

fn sdk_client(world: &World, arguments: &[&str]) -> std::process::Command {
    world.write("package.json", r#"{"name": "p", "scripts": {"build": "tsc"}}"#);
    world.program("node", &[&[format!("{SOURCE}/tests/node/client.mjs").as_str()], arguments].concat())
}

#[test]
#[ignore = "needs the npm packages in tests/node"]
fn the_official_sdk_calls_every_tool_and_the_inspector_finds_everything() {
    let world = World::new();
    has(succeed(&mut sdk_client(&world, &[BINARY])), "called 16 tools");
    for (method, wanted) in [
        ("tools/list", "save-note"),
        ("resources/list", "project://current/overview"),
        ("prompts/list", "analyze_node_project"),
    ] {
        has(
            succeed(&mut world.program(node_tool("mcp-inspector"), &["--cli", BINARY, "serve", "--method", method])),
            wanted,
        );
    }
}

#[test]
#[ignore = "needs nginx, openssl and the npm packages in tests/node"]
fn the_official_sdk_works_over_http_and_through_the_documented_nginx_block() {
    let world = World::new();
    let (key, server) = (token(&world, "a", &["s"]), Server::start(&world, &["--root", "."]));
    has(succeed(&mut sdk_client(&world, &[&format!("http://{}/mcp", server.address), &key])), "called 16 tools");

    let port = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let (manual, work) =
        (fs::read_to_string(format!("{SOURCE}/docs/team.md")).unwrap(), world.work.display().to_string());
    let block = manual.split("```nginx").nth(1).unwrap().split("```").next().unwrap();
    let block = block
        .replace("443", &format!("127.0.0.1:{port}"))
        .replace("127.0.0.1:8765", &server.address)
        .replace("/etc/ssl/memory", &work);
    let folders: String = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .iter()
        .map(|kind| format!("{kind}_temp_path {work}/{kind};"))
        .collect();
    world.write("nginx.conf", format!("pid {work}/pid; events {{}} http {{ access_log off; {folders} {block} }}"));
    let script = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem \
                  && nginx -e $PWD/log -c $PWD/nginx.conf >/dev/null 2>&1";
    succeed(&mut world.program("sh", &["-c", script]));
    let run = finish(
        sdk_client(&world, &[&format!("https://127.0.0.1:{port}/mcp"), &key]).env("NODE_EXTRA_CA_CERTS", "cert.pem"),
        b"",
    );
    succeed(&mut world.program("sh", &["-c", "kill $(cat pid)"]));
    has(run.out + &run.err, "called 16 tools");
}

#[test]
#[ignore = "needs the npm packages in tests/node"]
fn the_conformance_scenarios_that_need_no_sample_tools_pass() {
    let world = World::new();
    let server = Server::start(&world, &["--no-auth"]);
    let url = format!("http://{}/mcp", server.address);
    let summary =
        finish(&mut world.program(node_tool("conformance"), &["server", "--url", &url, "--suite", "all"]), b"").out;
    let scenarios = "server-initialize ping logging-set-level completion-complete tools-list resources-list prompts-list \
                     server-sse-multiple-streams dns-rebinding-protection";
    scenarios.split(' ').for_each(|scenario| has(&summary, &format!("✓ {scenario}:")));
}

#[test]
#[ignore = "needs the npm packages in tests/node"]
fn steps_come_in_the_order_that_npm_and_pnpm_print() {
    let scripts = [
        "npm run build --workspaces --if-present",
        "npm run build -w @s/c -w packages/a && npm --prefix apps/web run build",
        "pnpm -r --workspace-concurrency=1 run build",
        "pnpm --workspace-concurrency=1 --filter '@s/a...' build",
        "pnpm --workspace-concurrency=1 --filter '...@s/c' --filter '!web' build",
        "(cd packages/a && npm run build) && cd apps/web && cd - && npm run build -w web --ignore-scripts=false",
        "cd packages/b && pnpm build && pnpm -C ../c build",
    ];
    let world = World::with_files(&[(
        "pnpm-workspace.yaml",
        "packages:\n  - packages/*\n  - 'apps/*'\nverifyDepsBeforeRun: false\n",
    )]);
    for (folder, name, needs) in [
        ("packages/a", "@s/a", "@s/c"),
        ("packages/b", "@s/b", "x"),
        ("packages/c", "@s/c", "x"),
        ("apps/web", "web", "@s/a"),
    ] {
        let hooks: Value = ["prebuild", "build", "postbuild"]
            .iter()
            .map(|script| (*script, format!("echo {script} {name} >> $LOG")))
            .collect();
        world.write(
            &format!("{folder}/package.json"),
            json!({"name": name, "version": "1.0.0", "scripts": hooks, "dependencies": {needs: "workspace:*"}})
                .to_string(),
        );
    }
    let path = format!("{}:{}", node_tool(""), std::env::var("PATH").unwrap());
    for script in scripts {
        world.write(
            "package.json",
            json!({"name": "root", "workspaces": ["packages/*", "apps/*"], "scripts": {"go": script}}).to_string(),
        );
        world.write("log", "");
        succeed(
            world
                .program("npm", &["run", "go", "--no-update-notifier"])
                .env("PATH", &path)
                .env("LOG", world.work.join("log")),
        );
        let steps = column(&world.json(&["inspect", "script", "go"])["steps"], "command");
        let echoed: Vec<_> = steps.iter().filter_map(|step| step.strip_prefix("echo ")?.split(" >>").next()).collect();
        assert_eq!(echoed, String::from_utf8(world.read("log")).unwrap().lines().collect::<Vec<_>>(), "{script}");
        assert!(!echoed.is_empty());
    }
}

/// Types `keys` at an interactive `shell` in a real terminal until the screen shows `wanted`.
fn on_screen(world: &World, shell: &str, keys: &str, wanted: &str) -> String {
    let socket = world.top.join(format!("tmux{}", fastrand::u32(..))).display().to_string();
    let path =
        format!("{}:{}", std::path::Path::new(BINARY).parent().unwrap().display(), std::env::var("PATH").unwrap());
    let tmux = |words: &[&str]| {
        succeed(
            world.program("tmux", &[&["-u", "-S", &socket], words].concat()).env("PATH", &path).env("LANG", "C.UTF-8"),
        )
    };
    let wait_for = |wanted: &str| {
        let screens = (0..200).map(|_| {
            std::thread::sleep(std::time::Duration::from_millis(50));
            tmux(&["capture-pane", "-p"])
        });
        screens.into_iter().find(|screen| screen.contains(wanted)).unwrap_or_else(|| tmux(&["capture-pane", "-p"]))
    };
    tmux(&["new-session", "-d", "-x", "200", shell]);
    wait_for("ready>");
    tmux(&["send-keys", "-l", keys]);
    let screen = wait_for(wanted);
    tmux(&["kill-server"]);
    has(&screen, wanted);
    screen
}

#[test]
#[ignore = "needs tmux, zsh and fish"]
fn completions_work_in_real_shells() {
    let world = World::with_files(&[("unique-file.txt", "")]);
    put(&world.home.join(".bashrc"), format!("source {SOURCE}/completions/mcp-memory.bash; PS1='ready>'"));
    put(
        &world.home.join(".zshrc"),
        format!("fpath=({SOURCE}/completions $fpath); autoload compinit; compinit -u; PS1='ready>'"),
    );
    put(
        &world.home.join(".config/fish/config.fish"),
        format!("source {SOURCE}/completions/mcp-memory.fish; function fish_prompt; echo 'ready>'; end"),
    );
    fs::create_dir_all(world.home.join(".local/share/fish/generated_completions")).unwrap();
    for shell in ["bash", "zsh", "fish"] {
        for (typed, rest) in [
            ("note sea", "rch"),
            ("install winds", "urf"),
            ("call calcu", "late_sum"),
            ("completions powers", "hell"),
            ("files read uniq", "ue-file.txt"),
        ] {
            on_screen(&world, shell, &format!("mcp-memory {typed}\t"), &format!("{typed}{rest}"));
        }
    }
}

#[test]
#[ignore = "needs tmux"]
fn a_terminal_gets_local_times_harmless_text_and_questions() {
    let world = World::with_notes("[2026-01-01T00:00:00Z] a\x1b[2Jb\u{202e}c\n");
    put(&world.home.join(".bashrc"), "PS1='ready>'");
    fs::create_dir(world.home.join(".cursor")).unwrap();
    on_screen(&world, "bash", "TZ=CST-8 mcp-memory note list\n", r"[2026-01-01 08:00] a\u001b[2Jb\u202ec");
    on_screen(&world, "bash", "mcp-memory note search zzzz\n", "model install");
    on_screen(&world, "bash", "mcp-memory serve\n", "Waiting for an MCP client");
    on_screen(&world, "bash", "mcp-memory install\ny\ny\n", "Restart Cursor");
    has(fs::read_to_string(world.home.join(".cursor/mcp.json")).unwrap(), "--writable");
    has(world.ok(&["note", "list"]), "a\x1b[2Jb\u{202e}c");
}
