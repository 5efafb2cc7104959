//! `list_project_files`, `list_directory` and `search_files`.

use crate::support::*;

fn tree() -> World {
    let paths = [
        "z.txt",
        "a/b.rs",
        "a/deep/c.rs",
        ".hidden/h",
        "node_modules/m/i.js",
        "a/dist/d.js",
        ".git/HEAD",
        "flat/1",
        "flat/2",
    ];
    let world = World::with_files(&paths.map(|path| (path, "needle\n")));
    fs::create_dir(world.work.join("empty")).unwrap();
    world
}

#[test]
fn listings_and_their_limits() {
    let world = tree();
    let mut client = world.serve_files();
    for (arguments, files, truncated) in [
        (json!({"directoryPath": "empty"}), "", false),
        (json!({"directoryPath": "./flat"}), "1 2", false),
        (json!({}), "a/b.rs a/deep/c.rs flat/1 flat/2 z.txt", false),
        (json!({"maxDepth": 1}), "z.txt", true),
        (json!({"maxDepth": 3, "maxFiles": 5}), "a/b.rs a/deep/c.rs flat/1 flat/2 z.txt", false),
        (json!({"maxFiles": 2}), "a/b.rs z.txt", true),
        (json!({"includeHidden": true, "glob": "[hH]*"}), ".hidden/h", false),
        (json!({"glob": "*.js"}), "", false),
        (json!({"glob": "!a/"}), "flat/1 flat/2 z.txt", false),
        (json!({"glob": "a/*.rs"}), "a/b.rs", false),
        (
            json!({"includeIgnored": true, "includeHidden": true, "glob": "{*.js,HEAD}"}),
            "a/dist/d.js node_modules/m/i.js",
            false,
        ),
        (json!({"directoryPath": "node_modules"}), "m/i.js", false),
    ] {
        let (listing, files) =
            (client.data("list_project_files", arguments.clone()), files.split_whitespace().collect::<Vec<_>>());
        assert_eq!(
            json!([listing["files"], listing["count"], listing["truncated"]]),
            json!([files, files.len(), truncated]),
            "{arguments}"
        );
    }
    assert_eq!(
        client.data("list_project_files", json!({"directoryPath": "a/../flat/"}))["root"],
        json!(world.work.join("flat"))
    );
    for (arguments, cause) in [
        (json!({"directoryPath": "missing"}), "not found"),
        (json!({"directoryPath": "z.txt"}), "not a folder"),
        (json!({"directoryPath": ".."}), "outside the roots"),
        (json!({"directoryPath": [5]}), "directoryPath must be of type string"),
        (json!({"maxDepth": "deep"}), "maxDepth must be of type integer"),
        (json!({"maxDepth": -1}), "maxDepth"),
    ] {
        has(client.refused("list_project_files", arguments), cause);
    }
    assert_eq!(column(&client.data("list_directory", json!({"path": "a"})), "name"), ["b.rs", "deep", "dist"]);
    assert!(world.ok(&["files", "ls", "a", "--tree"]).ends_with("├── b.rs\n└── deep/\n    └── c.rs\n"));
}

#[test]
fn a_model_has_a_budget_and_a_person_has_none() {
    let world = World::new();
    (0..600).for_each(|n| world.write(&format!("file-{n:03}"), "needle"));
    assert_eq!(world.serve_files().data("list_project_files", json!({}))["count"], 500);
    assert_eq!(world.json(&["files", "ls"])["count"], 600);
    assert_eq!(world.ok(&["files", "search", "needle"]).lines().count(), 600);
    let mut client = world.serve(&["--root", ".", "--max-output", "2000"]);
    for (tool, arguments, advice) in [
        ("list_project_files", json!({}), "subfolder"),
        ("list_directory", json!({}), "offset"),
        ("search_files", json!({"pattern": "needle", "limit": 999}), "Narrow"),
    ] {
        let text = client.ok(tool, arguments);
        assert!(text.len() <= 2000 && text.contains("file-000") && text.contains(advice), "{text}");
    }
}

#[test]
fn searching() {
    let long = format!("{}Needle{}", "好".repeat(900), "好".repeat(900));
    let world = World::with_files(&[
        ("s/a", "1\r\nneedle.\r\n3\r\n4\r\n5\r\nneedles\r\n"),
        ("s/b", &long),
        ("s/bin", "needle\0"),
        ("s/.env", "needle"),
    ]);
    world.write("s/wide", utf16("a needle"));
    let mut client = world.serve_files();
    let mut search = |pattern: &str, mut arguments: Value| {
        (arguments["pattern"], arguments["path"]) = (json!(pattern), json!("s"));
        client.ok("search_files", arguments)
    };
    assert_eq!(
        search("needle", json!({"glob": "!b", "includeHidden": true})),
        "s/a\n2:needle.\n6:needles\n\ns/wide\n1:a needle"
    );
    assert_eq!(search("e.", json!({})), "s/a\n2:needle.");
    assert_eq!(
        search(r"^needle\S$", json!({"regex": true, "context": 1})),
        "s/a\n1-1\n2:needle.\n3-3\n--\n5-5\n6:needles"
    );
    assert_eq!(search(r"^3\r$", json!({"regex": true})), "s/a\n3:3");
    has(search("needle", json!({"limit": 1})), "2:needle.\nThere are more");
    let clipped = search("Needle", json!({}));
    assert!(
        clipped.starts_with("s/b\n1:…好")
            && clipped.contains("好Needle好")
            && clipped.ends_with("好…")
            && clipped.len() < 400,
        "{clipped}"
    );
    has(client.refused("search_files", json!({"pattern": "(", "regex": true})), "pattern");
    assert_eq!(
        world.json(&["files", "search", "needles", "s"])["matches"],
        json!([{"path": "a", "line": 6, "text": "needles"}])
    );
    world.fails(&["files", "search", "absent"]);
}

#[cfg(unix)]
#[test]
fn fifos_and_loops_do_not_stop_a_walk() {
    let world = World::with_files(&[("d/f", "needle")]);
    succeed(&mut world.program("sh", &["-c", "mkfifo pipe; ln -s loop loop; ln -s . d/self; ln -s d/f link"]));
    let mut client = world.serve_files();
    let listing = client.data("list_project_files", json!({}));
    assert_eq!(json!([listing["files"], listing["skipped"]]), json!([["d/f", "link"], 2]));
    has(client.ok("search_files", json!({"pattern": "needle"})), "d/f\n1:needle\nSkipped 2");
}

#[test]
fn chinese_in_another_encoding_is_found_or_pointed_to() {
    let world = World::new();
    world.write("old.txt", encoding_rs::GBK.encode("连接数据库\n").0);
    has(world.fails(&["files", "search", "数据库"]), "1 file. Search again with --encoding");
    assert_eq!(world.ok(&["files", "search", "数据库", "--encoding", "gbk"]), "old.txt:1:连接数据库\n");
}

#[test]
fn neither_a_late_nul_nor_much_context_hides_a_match() {
    let log = format!("ERROR x\n{}\0\0\nERROR y\n", "a fine line\n".repeat(20_000));
    let world = World::with_files(&[("log", &log), ("bin", "\0ERROR")]);
    assert_eq!(world.ok(&["files", "search", "ERROR"]), "log:1:ERROR x\nlog:20003:ERROR y\n");
    has(world.fails(&["files", "search", "ERROR", "bin"]), "binary");
    let mut client = world.serve(&["--root", ".", "--max-output", "1000"]);
    has(client.ok("search_files", json!({"pattern": "ERROR y", "context": 100})), "20003:ERROR y\nNot all fits");
}
