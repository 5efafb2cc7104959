//! Each limit, just under and just over.

use crate::support::*;

const MIB: usize = 1 << 20;

/// On Linux, with 512 MB of data and a minute of processor time.
fn capped(world: &World) -> Client {
    let script = "ulimit -d 524288; ulimit -t 60; exec \"$0\" serve --root .";
    if cfg!(target_os = "linux") {
        Client::start(&mut world.program("sh", &["-c", script, BINARY]))
    } else {
        world.serve_files()
    }
}

#[test]
fn the_limit_passes_and_one_more_is_refused() {
    let world = World::with_files(&[("small", "x")]);
    let file = |name: &str, head: &[u8], size: usize| {
        world.write(name, [head, &vec![b' '; size - head.len()]].concat());
        json!(name)
    };
    let png = crate::images::noise(1, 1, image::ImageFormat::Png);
    type Case<'a> = (&'a str, usize, &'a str, &'a dyn Fn(usize) -> Value);
    let cases: [Case; 11] = [
        ("save-note", 64 << 10, "64 KiB", &|n| json!({"content": "n".repeat(n)})),
        (
            "save-note",
            32,
            "32 tags",
            &|n| json!({"content": "t", "tags": (0..n).map(|tag| tag.to_string()).collect::<Vec<_>>()}),
        ),
        ("search-notes", 2000, "2,000", &|n| json!({"query": "好 word ".chars().cycle().take(n).collect::<String>()})),
        ("read_file", MIB, "1 MiB", &|n| json!({"path": "small", "limit": n})),
        ("write_file", 8 * MIB, "8 MiB", &|n| json!({"path": "w", "content": "w".repeat(n)})),
        (
            "edit_file",
            8 * MIB,
            "8 MiB",
            &|n| json!({"path": file("e", b"a", n), "edits": [{"oldText": "a", "newText": "b"}]}),
        ),
        (
            "edit_file",
            8 * MIB,
            "8 MiB",
            &|n| json!({"path": file("e", b"a", 2), "edits": [{"oldText": "a", "newText": "b".repeat(n - 1)}]}),
        ),
        ("analyze_package_json", 8 * MIB, "8 MiB", &|n| json!({"path": file("package.json", b"{}", n)})),
        ("read_file", 8 * MIB, "8 MiB", &|n| json!({"path": file("i", &png, n)})),
        ("list_project_files", 64, "64", &|n| json!({"maxDepth": n})),
        ("list_project_files", 1_000_000, "1,000,000", &|n| json!({"maxFiles": n})),
    ];
    let mut client = capped(&world);
    for (tool, limit, named, arguments) in cases {
        assert!(client.ok(tool, arguments(limit)).len() <= 32_000);
        has(client.refused(tool, arguments(limit + 1)), named);
    }
    assert_eq!((world.listed(&[]).len(), world.read("w").len(), world.read("e")), (2, 8 * MIB, b"a ".to_vec()));
}

#[test]
fn a_message_over_the_limit_is_refused_by_its_id() {
    let world = World::new();
    let mut client = capped(&world);
    for (start, end) in [
        (r#"{"jsonrpc":"2.0","id":7,"method":"ping","params":{"#, "}}"),
        (r#"{"method":"ping","params":{"#, r#"},"jsonrpc":"2.0","id":7}"#),
    ] {
        let message = |size: usize| format!("{start}{}{end}", " ".repeat(size - start.len() - end.len()));
        assert_eq!(client.exchange(message(16 * MIB))["result"], json!({}));
        for size in [16 * MIB + 1, 17 * MIB] {
            let refusal = client.exchange(message(size));
            assert!(refusal["id"] == 7 && refusal["error"].to_string().contains("16 MiB"), "{refusal}");
        }
    }
    client.ask("ping", json!({}));
}
