//! `write_file`: where it lands, and what it keeps of the file that was there.

use crate::support::*;

fn write(content: &str) -> Value {
    json!({"path": "f", "content": content})
}

fn append(content: &str) -> Value {
    json!({"path": "f", "content": content, "append": true})
}

#[test]
fn a_replaced_or_extended_file_keeps_its_format() {
    let world = World::new();
    let formats: [fn(&str) -> Vec<u8>; 5] = [
        |text| text.into(),
        |text| text.replace('\n', "\r\n").into(),
        |text| text.replace('\n', "\r").into(),
        |text| format!("\u{feff}{text}").into(),
        |text| utf16(&text.replace('\n', "\r\n")),
    ];
    for saved in formats {
        world.write("f", saved("旧\nold\n"));
        let mut client = world.serve_files();
        client.ok("write_file", write("新\r\nnew\n"));
        client.ok("write_file", append("more\n"));
        assert_eq!(world.read("f"), saved("新\nnew\nmore\n"));
    }
}

#[test]
fn an_unknown_encoding_must_be_named() {
    let (world, gbk) = (World::new(), |text| encoding_rs::GBK.encode(text).0.into_owned());
    world.write("f", gbk("旧的\n"));
    let mut client = world.serve_files();
    has(client.refused("write_file", write("新的\n")), "encoding");
    has(client.refused("write_file", json!({"path": "f", "content": "😀", "encoding": "gbk"})), "U+1F600");
    assert_eq!(world.read("f"), gbk("旧的\n"));
    client.ok("write_file", json!({"path": "f", "content": "新的\n", "encoding": "gbk"}));
    client.ok("write_file", json!({"path": "f", "content": "更多", "encoding": "gbk", "append": true}));
    assert_eq!(world.read("f"), gbk("新的\n更多"));
}

#[test]
fn with_an_encoding_the_text_is_written_exactly() {
    let world = World::new();
    world.write("f", utf16("a\r\n"));
    world.serve_files().ok("write_file", json!({"path": "f", "content": "b\n", "encoding": "utf-8"}));
    assert_eq!(world.read("f"), b"b\n");
}

#[test]
fn a_file_that_changed_since_it_was_read_is_not_replaced_until_it_is_read_again() {
    let world = World::with_files(&[("f", "one\n")]);
    let mut client = world.serve_files();
    client.ok("read_file", json!({"path": "f"}));
    world.write("f", "one\nthe user's\n");
    client.ok("edit_file", json!({"path": "f", "edits": [{"oldText": "one", "newText": "1"}]}));
    has(client.refused("write_file", write("two\n")), "Read it again");
    assert_eq!(world.read("f"), b"1\nthe user's\n");
    client.ok("read_file", json!({"path": "f"}));
    has(client.ok("write_file", write("two\n")), "replaced a file of 13 bytes");
    world.write("f", "TWO\n");
    has(client.refused("write_file", write("three\n")), "Read it again");
}

#[test]
fn the_models_own_changes_need_no_second_read() {
    let world = World::with_files(&[("g", "one\n")]);
    let mut client = world.serve_files();
    client.ok("read_file", json!({"path": "g"}));
    client.ok("edit_file", json!({"path": "g", "edits": [{"oldText": "one", "newText": "two"}]}));
    client.ok("move_file", json!({"source": "g", "destination": "f"}));
    client.ok("write_file", append("three\n"));
    world.write("f", "two\nthree\n");
    client.ok("write_file", write("four\n"));
}

#[test]
fn a_relative_path_is_refused_while_the_root_is_another_repository() {
    let world = World::with_files(&[("a/.git/HEAD", ""), ("b/.git/HEAD", "")]);
    let mut client = world.serve(&["--root", "a", "--workspace", "b"]);
    let refusal = client.refused("write_file", json!({"path": "docs/plan.md", "content": "x"}));
    ["a", "b"].iter().for_each(|name| has(&refusal, world.work.join(name).to_str().unwrap()));
    assert!(!world.work.join("a/docs").exists());
    client.ok("write_file", json!({"path": world.work.join("a/plan.md"), "content": "x"}));
}

#[test]
fn a_root_that_is_a_plain_folder_takes_relative_paths_and_is_named() {
    let world = World::with_files(&[("plain/x", ""), ("b/.git/HEAD", "")]);
    let reply = world.serve(&["--root", "plain", "--workspace", "b"]).ok("write_file", write("x"));
    has(reply, world.work.join("plain").join("f").to_str().unwrap());
}

#[test]
fn writable_follows_the_open_project() {
    let world = World::with_files(&[("a/.git/HEAD", ""), ("b/go.mod", "")]);
    for project in ["a", "b"] {
        let mut client = Client::start(world.command(&["serve", "--writable"]).current_dir(world.work.join(project)));
        client.ok("write_file", write(project));
        has(client.refused("write_file", json!({"path": "../f", "content": ""})), "outside the roots");
        assert_eq!(world.read(&format!("{project}/f")), project.as_bytes());
    }
}

#[test]
fn writable_never_opens_the_home_folder_or_one_above_it() {
    let world = World::new();
    put(&world.home.join("package.json"), "{}");
    let mut servers = ["~", "..", "/"]
        .map(|folder| world.serve(&["--writable", "--workspace", folder]))
        .into_iter()
        .collect::<Vec<_>>();
    servers.push(Client::start(world.command(&["serve", "--writable"]).current_dir(&world.home)));
    for mut client in servers {
        assert!(!client.tools().contains(&"write_file".into()));
        assert!(client.exchange(call("write_file", write("x")))["error"].is_object());
    }
}

#[test]
fn the_next_write_removes_what_a_killed_one_left() {
    let world = World::with_files(&[("d/.0123456789abcdef.mcp-memory-tmp", "half"), ("d/kept.tmp", "")]);
    world.serve_files().ok("write_file", json!({"path": "d/new", "content": ""}));
    let mut left = files_below(&world.work);
    left.sort();
    assert_eq!(left, ["kept.tmp", "new"].map(|name| world.work.join("d").join(name)));
}
