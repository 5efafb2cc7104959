//! `read_file`.

use crate::support::*;

fn first_block(client: &mut Client, arguments: Value) -> String {
    let result = client.result("read_file", arguments);
    assert_ne!(result["isError"], true, "{result}");
    result["content"][0]["text"].as_str().unwrap().to_owned()
}

fn encodings(text: &str) -> [(Vec<u8>, &'static str); 4] {
    [
        (text.into(), ""),
        (format!("\u{feff}{text}").into(), ""),
        (utf16(text), ""),
        (encoding_rs::GB18030.encode(text).0.into(), "gb18030"),
    ]
}

#[test]
fn lines_and_bytes_in_every_encoding() {
    let (world, text) = (World::new(), "一 one\r\n上😀 two\n\n好 four");
    let mut client = world.serve_files();
    for (bytes, encoding) in encodings(text) {
        world.write("f", &bytes);
        let mut read = |mut arguments: Value| {
            (arguments["path"], arguments["encoding"]) = (json!("f"), json!(encoding));
            first_block(&mut client, arguments)
        };
        assert_eq!(read(json!({})), text);
        assert_eq!(read(json!({"startLine": 2, "endLine": 3})), "上😀 two\n\n");
        assert_eq!(read(json!({"startLine": -2})), "\n好 four");
        assert_eq!(read(json!({"startLine": -9, "endLine": -4})), "一 one\r\n");
        assert_eq!(read(json!({"startLine": 9})), "");
        for limit in 4..8 {
            let start = encoding_rs::Encoding::for_bom(&bytes).map_or(0, |(_, length)| length);
            let pages =
                (start..bytes.len()).step_by(limit).map(|offset| read(json!({"offset": offset, "limit": limit})));
            assert_eq!(pages.collect::<String>(), text, "no character is split or repeated");
        }
    }
}

#[test]
fn following_the_notices_gives_the_whole_file() {
    let (world, text) = (World::new(), "短行\n".repeat(300) + &"好".repeat(2000));
    let mut client = world.serve(&["--root", ".", "--max-output", "1000"]);
    for (bytes, encoding) in encodings(&text) {
        world.write("f", bytes);
        let (mut whole, mut offset) = (String::new(), Some("0".to_owned()));
        while let Some(from) = offset {
            let blocks = column(
                &client.result("read_file", json!({"path": "f", "offset": from, "encoding": encoding}))["content"],
                "text",
            );
            assert!(blocks.concat().len() <= 1000);
            whole += &blocks[0];
            offset = blocks.get(1).map(|notice| {
                notice.split("offset ").nth(1).unwrap().chars().take_while(char::is_ascii_digit).collect()
            });
        }
        assert_eq!(whole, text);
    }
    world.write("large", text.repeat(400));
    assert_eq!(world.ok(&["files", "read", "large"]), text.repeat(400), "a person has no budget");
}

#[test]
fn what_is_not_text_says_what_it_is() {
    let world = World::with_files(&[("bin", "a\0b"), ("cafe\u{301}/a\u{a0}b.txt", "x")]);
    world.write("gbk", b"\xc4\xe3\xba\xc3");
    let mut client = world.serve_files();
    has(client.refused("read_file", json!({"path": "bin"})), "binary file of 3 bytes");
    has(client.refused("read_file", json!({"path": "gbk"})), "encoding");
    has(client.refused("read_file", json!({"path": "."})), "a folder");
    has(client.refused("read_file", json!({"path": "café/a b.txt"})), "a\u{a0}b.txt");
    if cfg!(unix) {
        succeed(&mut world.program("mkfifo", &["pipe"]));
        has(client.refused("read_file", json!({"path": "pipe"})), "FIFO");
        has(client.refused("write_file", json!({"path": "pipe", "content": ""})), "FIFO");
        has(world.fails(&["files", "read", "/dev/zero"]), "device");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_that_states_no_size_is_read_all_the_same() {
    has(World::new().ok(&["files", "read", "/proc/self/status"]), "mcp-memory");
}

#[test]
fn a_bad_byte_is_located() {
    let world = World::new();
    world.write("log", b"good\n\xffmore");
    has(world.fails(&["files", "read", "log"]), "at byte 5");
    assert_eq!(world.ok(&["files", "read", "log", "--limit", "5"]), "good\n");
}
