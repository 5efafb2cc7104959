//! What a model may touch.

use crate::support::*;

fn read(path: impl serde::Serialize) -> Value {
    json!({ "path": path })
}

fn write(path: &str) -> Value {
    json!({"path": path, "content": "x"})
}

#[test]
fn without_a_root_the_workspace_is_read_only_and_only_a_project_is_one() {
    let world = World::with_files(&[("a", "text")]);
    has(world.serve(&[]).refused("read_file", read("a")), "--root");
    world.write("go.mod", "module m");
    let mut client = world.serve(&[]);
    assert_eq!(client.ok("read_file", read("a")), "text");
    assert!(!client.tools().contains(&"write_file".into()));
    has(client.exchange(call("write_file", write("a"))).to_string(), "--root");

    put(&world.home.join(".codex/package.json"), "{}");
    fs::create_dir(world.home.join(".git")).unwrap();
    has(
        Client::start(world.command(&["serve"]).current_dir(world.home.join(".codex")))
            .refused("read_file", read("package.json")),
        "--root",
    );
    ["~", ".."]
        .iter()
        .for_each(|folder| has(world.serve(&["--workspace", folder]).refused("list_directory", json!({})), "--root"));
    Client::start(world.command(&["serve"]).current_dir(&world.top).env("CLAUDE_PROJECT_DIR", &world.work))
        .ok("read_file", read("a"));
}

#[test]
fn roots() {
    let world = World::with_files(&[("src/a.js", "inside"), ("../work-other/s", "outside")]);
    let roots = std::env::join_paths([world.top.join("missing"), world.work.clone()]).unwrap();
    let mut command = world.command(&["serve"]);
    command.current_dir("/").env("FS_ROOT", roots);
    has(finish(&mut command, b"").err, "missing");
    let mut client = Client::start(&mut command);
    assert_eq!(client.ok("read_file", read("src/a.js")), "inside");
    for path in [
        json!("../work-other/s"),
        json!("nowhere/../../work-other/s"),
        json!(world.top.join("work-other/s")),
        json!("~/x"),
    ] {
        has(client.refused("read_file", read(path)), "outside the roots");
    }
    assert_eq!(world.ok(&["files", "read", "../work-other/s"]), "outside");
    has(world.fails(&["files", "read", "../work-other/s", "--root", "."]), "outside the roots");
}

#[test]
fn sensitive_and_protected_files() {
    let sensitive = [
        ".env",
        "a/.ENV.local",
        "id_ed25519",
        "tls.key",
        ".npmrc",
        ".netrc",
        ".git-credentials",
        ".ssh/config",
        ".aws/x",
        "deploy",
    ];
    let key = format!("\u{feff}Bag Attributes\n-----BEGIN OPENSSH {}-----\nneedle", "PRIVATE KEY");
    let world = World::with_files(&sensitive.map(|path| (path, if path == "deploy" { &key } else { "needle" })));
    [".env.example", "id_rsa.pub", ".git/config", "plain/mcp.json", "plain/x"]
        .iter()
        .for_each(|path| world.write(path, ""));
    world.add(&["needle"]);
    let options = ["--root", "..", "--workspace", ".", "--file", "team.txt"];
    let (mut client, mut trusted) =
        (world.serve(&options), world.serve(&[&options[..], &["--allow-sensitive"]].concat()));
    for path in sensitive {
        has(client.refused("read_file", read(path)), "sensitive");
        has(client.refused("write_file", write(path)), "sensitive");
        has(client.refused("move_file", json!({"source": path, "destination": "out"})), "sensitive");
        has(trusted.ok("read_file", read(path)), "needle");
    }
    assert_eq!(
        client.ok("search_files", json!({"pattern": "needle", "path": "..", "includeHidden": true})),
        "No matches."
    );
    [".env.example", "id_rsa.pub"].iter().for_each(|path| drop(client.ok("read_file", read(path))));
    has(client.refused("move_file", json!({"source": "a", "destination": "b"})), "sensitive");
    [".git/config", "~/.mcp-memory/notes.txt"]
        .iter()
        .for_each(|path| has(trusted.refused("read_file", read(path)), "protected"));
    for path in [
        ".git/hooks/x",
        "sub/.mcp.json",
        ".claude/settings.local.json",
        ".CURSOR/hooks.json",
        "~/.config/zed/settings.json",
        "team.txt",
        "team.txt.history",
        "team.txt.lock",
    ] {
        has(trusted.refused("write_file", write(path)), "protected");
    }
    has(trusted.refused("move_file", json!({"source": "plain", "destination": ".cursor"})), "protected");
}

#[cfg(unix)]
#[test]
fn symlinks_lead_neither_outside_nor_to_protected_files() {
    let world = World::with_files(&[
        ("in/mcp.json", "inside"),
        (".env", "secret"),
        ("../out/f", "outside"),
        ("shared.json", "{}"),
    ]);
    let links = "ln -s ../out out; ln -s ../out/new dangling; ln -s .env alias; ln -s $PWD/in absolute; ln -s shared.json .mcp.json; ln -s work ../root";
    succeed(&mut world.program("sh", &["-c", links]));
    let mut client = world.serve(&["--root", "../root"]);
    for path in [world.top.join("root/in/mcp.json"), world.work.join("absolute/mcp.json")] {
        assert_eq!(client.ok("read_file", read(path)), "inside");
    }
    has(client.refused("read_file", read("out/f")), "outside the roots");
    has(client.refused("write_file", write("dangling")), "outside the roots");
    has(client.refused("read_file", read("alias")), "sensitive");
    has(client.refused("write_file", write("shared.json")), "protected");
    has(client.refused("move_file", json!({"source": "absolute", "destination": ".cursor"})), "protected");
}

#[cfg(unix)]
#[test]
fn a_folder_swapped_for_a_symlink_leads_nowhere() {
    let world = World::with_files(&[("d/f", "inside"), ("../out/f", "LEAK"), ("../out/LEAK", "LEAK")]);
    let [folder, aside, link] = ["d", "aside", "link"].map(|name| world.work.join(name));
    std::os::unix::fs::symlink(world.top.join("out"), &link).unwrap();
    let mut client = world.serve_files();
    std::thread::scope(|scope| {
        let calls = scope.spawn(move || {
            for _ in 0..400 {
                for (tool, arguments) in [
                    ("read_file", read("d/f")),
                    ("list_directory", read("d")),
                    ("list_project_files", json!({})),
                    ("search_files", json!({"pattern": "leak"})),
                    ("write_file", write("d/f")),
                ] {
                    lacks(client.result(tool, arguments).to_string(), "LEAK");
                }
            }
        });
        while !calls.is_finished() {
            for (from, to) in [(&folder, &aside), (&link, &folder), (&folder, &link), (&aside, &folder)] {
                // A write may create the folder anew while it is away.
                while fs::rename(from, to).is_err() {
                    let _ = fs::remove_dir_all(to);
                }
            }
        }
    });
    assert_eq!((world.read("../out/f"), files_below(&world.top.join("out")).len()), (b"LEAK".to_vec(), 2));
}

#[test]
fn a_key_is_known_below_a_title_or_certificates_but_code_that_quotes_one_is_open() {
    let block = |kind: &str| {
        format!("-----BEGIN {kind}-----\n{}-----END {kind}-----\n", format!("{}\n", "QUJD".repeat(16)).repeat(20))
    };
    let (key, code) = (block("RSA PRIVATE KEY"), "assert(sign(key, text) != null);\n".repeat(100));
    let world = World::with_files(&[
        ("a.txt", &format!("# deploy key\n{key}")),
        ("b.crt", &(block("CERTIFICATE").repeat(10) + &key)),
        ("test.js", &format!("const key = `\n{key}`\n{code}")),
    ]);
    let mut client = world.serve_files();
    ["a.txt", "b.crt"].iter().for_each(|path| has(client.refused("read_file", json!({"path": path})), "sensitive"));
    has(client.ok("read_file", json!({"path": "test.js"})), "assert");
}
