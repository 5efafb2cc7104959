//! Import and export.

use crate::support::*;

fn imported(name: &str, bytes: impl AsRef<[u8]>) -> Vec<String> {
    let world = World::new();
    world.write(name, bytes);
    let source = name.split('/').next().unwrap();
    has(world.ok(&["note", "import", source, "--dry-run"]), "Would import");
    assert!(!world.notes().exists());
    world.ok(&["note", "import", source]);
    assert_eq!(world.json(&["note", "import", source])["added"], 0);
    world.listed(&[])
}

#[test]
fn the_official_servers_graph() {
    let graph = r#"{"type":"entity","name":"Shop","entityType":"app","observations":["uses Go","用 Redis"]}

{"type":"relation","from":"Shop","to":"Billing","relationType":"calls"}"#;
    for bytes in [graph.into(), utf16(&graph.replace('\n', "\r\n"))] {
        assert_eq!(
            imported("memory.json", bytes),
            ["Shop (app): uses Go", "Shop (app): 用 Redis", "Shop calls Billing"]
        );
    }
}

#[test]
fn markdown_files_and_folders() {
    let markdown = "---\na: b\n---\n# Build\nRun this:\n```\n# not a heading\nmake\n```\n\nNever:\n- force push\n  - nested\n- skip CI\n";
    let expected = [
        "Build: Run this:\n```\n# not a heading\nmake\n```",
        "Build: Never: force push\n  - nested",
        "Build: Never: skip CI",
    ];
    assert_eq!(imported("CLAUDE.md", markdown), expected);
    assert_eq!(
        imported("a.md", "# A\n## DB\n- x\n# No Fridays\n# B\n## DB\n- x"),
        ["A / DB: x", "No Fridays", "B / DB: x"]
    );
    assert_eq!(imported("vault/a/b.md", format!("\u{feff}{}", markdown.replace('\n', "\r\n"))), expected);
}

#[test]
fn a_bad_record_is_named_and_nothing_is_added() {
    let world = World::new();
    let entity = r#"{"type":"entity","name":"a"}"#;
    for text in [
        format!("{entity}\n\n{{\"type\":"),
        "{\"notes\": [\n{\"content\": \"a\"},\n{\"content\": \"b\", \"time\": \"x\"}]}".into(),
        format!("a\nb\n{}", "c".repeat(70_000)),
    ] {
        world.write("in", text);
        has(world.fails(&["note", "import", "in"]), "line 3");
    }
    assert!(!world.notes().exists());
}

#[test]
fn any_content_survives_save_update_export_and_import() {
    let world = World::with_notes(b"no time\n[2026-01-01T08:00:00+08:00 project=a%20b author=z x=1] \xff\xfe bytes\n");
    let (mut client, mut random) = (world.serve(&[]), fastrand::Rng::with_seed(2));
    let pieces = [
        "\\",
        "n",
        "\n",
        "\r",
        "\t",
        "[2026-01-01T00:00:00Z] ",
        "]",
        "#",
        "%20",
        "好",
        "\0",
        "\u{2028}",
        "\u{feff}",
        "<<<<<<< ",
        "\x1b[",
    ];
    let mut text = |n| format!("{n}{}.", (0..8).map(|_| pieces[random.usize(..pieces.len())]).collect::<String>());
    let mut expected = world.listed(&[]);
    for n in 0..60 {
        let mut content = text(n);
        let id = client.ok("save-note", json!({"content": content}))[..12].to_owned();
        if n % 2 == 0 {
            content = text(n);
            client.ok("update-note", json!({"id": id, "content": content}));
        }
        expected.push(content.replace("\r\n", "\n"));
    }
    assert_eq!(world.listed(&[]), expected);
    let (export, copy) = (world.ok(&["note", "export"]), World::new());
    assert_eq!(finish(&mut copy.command(&["note", "import", "-"]), export.as_bytes()).err, "");
    assert_eq!(copy.ok(&["note", "export"]), export);
    has(copy.ok(&["note", "export", "--format", "markdown"]), "# a b\n\n- (2026-01-01) ");
    assert_eq!(imported("old.txt", "[2026-01-01T00:00:00Z] a\nb\n"), ["a\nb"]);
}

#[test]
fn a_corrected_text_is_not_imported_again() {
    let world = World::with_files(&[("rules.md", "- use npm\n- use tabs\n")]);
    world.ok(&["note", "import", "rules.md"]);
    world.ok(&["note", "update", &world.ids()[0], "use pnpm"]);
    world.ok(&["note", "import", "rules.md"]);
    assert_eq!(world.listed(&[]), ["use pnpm", "use tabs"]);
}

#[test]
fn nothing_is_misread_in_silence() {
    assert_eq!(imported("a.json", r#"["a", {"content": "b"}]"#), ["a", "b"]);
    assert_eq!(
        imported("a.md", "# C# ##\ntext\n\n[ref]: https://example.com\n"),
        ["C#: text", "[ref]: https://example.com"]
    );
    let world = World::with_files(&[
        ("f.json", "// mine\n[]"),
        ("g.json", r#"[{"content": "x", "project": " "}]"#),
        (".git/HEAD", ""),
    ]);
    has(world.fails(&["note", "import", "f.json"]), "JSON must be");
    world.ok(&["note", "import", "g.json"]);
    has(world.notes_text(), "project=work]");
}

#[test]
fn front_matter_is_only_at_the_top() {
    let text = "Intro.\n\n---\n## Deploys\n\n- Never on Friday\n\n---\n## Tests\n";
    assert_eq!(imported("a.md", text), ["Intro.", "Deploys: Never on Friday", "Tests"]);
}

#[test]
fn what_goes_into_no_note_is_reported() {
    let world = World::with_files(&[
        ("a.md", "---\nowner: ops\n---\ntext\n\n<!-- hidden -->\n"),
        ("a.json", "[\n{\"content\": \"x\", \"title\": \"t\"}]"),
        ("a.txt", "# Title\nline\n"),
    ]);
    for (file, report) in [
        ("a.md", "the front matter (line 1)"),
        ("a.md", "a comment (line 6)"),
        ("a.json", "the key \"title\" (line 2)"),
        ("a.txt", "a # line at the top (line 1)"),
    ] {
        has(world.run(&["note", "import", file]).err, report);
    }
}

#[test]
fn another_programs_id_does_not_make_a_record_global() {
    let records =
        r#"[{"id": "42", "content": "x"}, {"id": 7, "content": "y"}, {"id": "0123456789ab", "content": "z"}]"#;
    let world = World::with_files(&[("a.json", records), (".git/HEAD", "")]);
    world.ok(&["note", "import", "a.json"]);
    assert_eq!(column(&world.json(&["note", "list"])["notes"], "project"), ["work"; 3]);
}

#[test]
fn two_records_of_the_graph_may_share_a_line() {
    let line = r#"{"type":"entity","name":"A"}{"type":"relation","from":"A","to":"B","relationType":"calls"}"#;
    assert_eq!(imported("memory.jsonl", line), ["A", "A calls B"]);
}
