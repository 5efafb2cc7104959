//! `edit_file`, `write_file` and `move_file`.

use crate::support::*;

fn edit(old: &str, new: &str) -> Value {
    json!({"path": "f", "edits": [{"oldText": old, "newText": new}]})
}

#[test]
fn only_the_edited_bytes_change() {
    let world = World::new();
    let mut client = world.serve_files();
    for (before, old, new, after) in [
        (&b"a V b"[..], "V", "$$ $& $1", &b"a $$ $& $1 b"[..]),
        (b"a\r\nb\r\nc\r\n", "a\nb", "x\ny", b"x\r\ny\r\nc\r\n"),
        (b"a\r\nb\nc\r\nd", "a\nb\nc", "a\nb\nC\nC", b"a\r\nb\nC\r\nC\r\nd"),
        (b"a\nb\n", "a\r\nb", "x\r\ny", b"x\ny\n"),
        (b"\xef\xbb\xbfa", "a", "b", b"\xef\xbb\xbfb"),
        (&utf16("好\r\nb"), "b", "😀\nc", &utf16("好\r\n😀\r\nc")),
    ] {
        world.write("f", before);
        has(client.ok("edit_file", edit(old, new)), "@@");
        assert_eq!(world.read("f"), after);
    }
}

#[test]
fn legacy_encodings_are_exact_or_refused() {
    // GBK spells the euro sign in two ways, and both must stay.
    let (world, original) = (World::new(), b"\xc4\xe3 word \x80\xa2\xe3");
    world.write("f", original);
    let mut client = world.serve_files();
    let in_gbk = |new| json!({"path": "f", "encoding": "gbk", "edits": [{"oldText": "word", "newText": new}]});
    has(client.refused("edit_file", edit("word", "x")), "encoding");
    has(client.refused("edit_file", in_gbk("😀")), "U+1F600");
    has(client.refused("write_file", json!({"path": "f", "content": "好", "append": true})), "mix encodings");
    assert_eq!(world.read("f"), original);
    client.ok("edit_file", in_gbk("好"));
    assert_eq!(world.read("f"), b"\xc4\xe3 \xba\xc3 \x80\xa2\xe3");
}

#[test]
fn nothing_is_guessed_and_nothing_is_half_done() {
    let world = World::with_files(&[("f", "x x\n\tgo()\n")]);
    let mut client = world.serve_files();
    has(client.refused("edit_file", edit("x", "y")), "2 times:\n  line 1: x x");
    has(client.refused("edit_file", edit("    go()", "y")), "line 2: \tgo()");
    let edits = |last| json!([{"oldText": "x", "newText": "y", "replaceAll": true}, {"oldText": last, "newText": "z"}]);
    has(client.refused("edit_file", json!({"path": "f", "edits": edits("x")})), "edit 2");
    has(client.ok("edit_file", json!({"path": "f", "edits": edits("y y"), "dryRun": true})), "-x x\n+z\n");
    assert_eq!(world.read("f"), b"x x\n\tgo()\n");
}

#[cfg(unix)]
#[test]
fn modes_and_links() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let world = World::with_files(&[("real", "a")]);
    let (real, link) = (world.work.join("real"), world.work.join("f"));
    symlink(&real, &link).unwrap();
    let mut client = world.serve_files();
    for mode in [0o755, 0o600] {
        fs::set_permissions(&real, fs::Permissions::from_mode(mode)).unwrap();
        client.ok("edit_file", edit("a", "b"));
        client.ok("write_file", json!({"path": "f", "content": "a"}));
        assert!(link.is_symlink() && fs::metadata(&real).unwrap().permissions().mode() & 0o777 == mode);
    }
    fs::hard_link(&real, world.work.join("second")).unwrap();
    has(client.refused("edit_file", edit("a", "b")), "2 hard links");
    client.ok("move_file", json!({"source": "f", "destination": "g"}));
    assert!(world.work.join("g").is_symlink() && real.is_file());
}

#[test]
fn servers_editing_one_file_lose_no_edit() {
    let world = World::with_files(&[("f", "END")]);
    std::thread::scope(|scope| {
        for _ in 0..4 {
            let mut client = world.serve_files();
            scope.spawn(move || (0..25).for_each(|_| drop(client.ok("edit_file", edit("END", ".END")))));
        }
    });
    assert_eq!(world.read("f").len(), 103);
    assert_eq!(files_below(&world.work).len(), 1, "no litter");
}

#[test]
fn writing_and_moving() {
    let world = World::with_files(&[("taken", "1")]);
    world.write("wide", utf16("a"));
    let mut client = world.serve_files();
    client.ok("write_file", json!({"path": "wide", "content": "好", "append": true}));
    assert_eq!(world.read("wide"), utf16("a好"));
    client.ok("write_file", json!({"path": "a/b/c", "content": "x\r\n", "append": true}));
    client.ok("move_file", json!({"source": "a", "destination": "new/place"}));
    assert_eq!(world.read("new/place/b/c"), b"x\r\n");
    has(client.refused("move_file", json!({"source": "wide", "destination": "taken"})), "already exists");
    has(client.refused("move_file", json!({"source": "new", "destination": "new/in"})), "into itself");
    has(client.refused("move_file", json!({"source": "taken", "destination": "archive/"})), "slash");
    assert_eq!(world.read("taken"), b"1");
}
