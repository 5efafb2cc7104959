//! Going back to earlier versions, and purging so that nobody can.

use crate::{
    http::{Server, token},
    support::*,
};
use std::path::PathBuf;

#[test]
fn any_version_can_be_restored_by_its_number() {
    let world = World::new();
    let id = world.add(&["one"]);
    ["two", "three"].iter().for_each(|text| drop(world.ok(&["note", "update", &id, text])));
    has(world.ok(&["note", "history", &id]), &format!("v2 {id}"));
    for (number, text) in [("1", "one"), ("3", "three"), ("2", "two")] {
        world.ok(&["note", "restore", &id, "--to", number]);
        assert_eq!(world.listed(&[]), [text]);
    }
    has(world.fails(&["note", "restore", &id, "--to", "9"]), "5 earlier versions");
}

#[test]
fn after_a_deletion_is_undone_the_update_before_it_is() {
    let world = World::new();
    let id = world.add(&["one"]);
    world.ok(&["note", "update", &id, "two"]);
    ["rm", "restore", "restore"].iter().for_each(|command| drop(world.ok(&["note", command, &id])));
    assert_eq!(world.listed(&[]), ["one"]);
}

#[test]
fn several_notes_come_back_at_once_or_none_does() {
    let world = World::with_notes(many_notes(3));
    let (ids, texts) = (world.ids(), world.listed(&[]));
    world.ok(&["note", "rm", &ids[0], &ids[1], &ids[2]]);
    world.fails(&["note", "restore", &ids[0], "zzzzzz"]);
    assert!(world.listed(&[]).is_empty());
    world.ok(&["note", "restore", &ids[2], &ids[0], &ids[1]]);
    let mut back = world.listed(&[]);
    back.sort();
    assert_eq!(back, texts);
}

#[test]
fn one_command_undoes_a_members_deletions() {
    let world = World::new();
    let (rash, careful) = (token(&world, "rash", &["s"]), token(&world, "careful", &["s"]));
    let server = Server::start(&world, &[]);
    for number in 0..6 {
        let id = world.add(&["--space", "s", &format!("fact{number}")]);
        server.call(if number == 0 { &careful } else { &rash }, "delete-note", json!({"id": id}));
    }
    has(world.ok(&["note", "history", "--space", "s"]), "by rash");
    world.ok(&["note", "restore", "--space", "s", "--by", "rash", "--since", "1h"]);
    assert_eq!(world.listed(&["--space", "s"]), ["fact1", "fact2", "fact3", "fact4", "fact5"]);
}

fn traces(world: &World) -> Vec<PathBuf> {
    let has_word = |path: &PathBuf| fs::read(path).is_ok_and(|bytes| bytes.windows(9).any(|word| word == b"zebraword"));
    [files_below(&world.home), files_below(&world.work)].concat().into_iter().filter(has_word).collect()
}

#[test]
fn a_purge_erases_the_same_text_under_an_earlier_id() {
    let world = World::new();
    world.ok(&["note", "rm", &world.add(&["zebraword"])]);
    world.ok(&["note", "rm", "--purge", &world.add(&["zebraword"])]);
    assert_eq!(traces(&world), [] as [PathBuf; 0]);
}

#[test]
fn a_purge_follows_a_file_that_has_moved() {
    let world =
        World::with_files(&[("old/notes.txt", &format!("[- id=aaaaaaaaaaaa] zebraword\n{}", many_notes(5000)))]);
    world.ok(&["--file", "old/notes.txt", "note", "update", "aaaa", "--pin"]);
    fs::rename(world.work.join("old/notes.txt"), world.work.join("new.txt")).unwrap();
    assert!(traces(&world).len() >= 3, "the file, the history and the index");
    assert_eq!(world.json(&["--file", "new.txt", "note", "rm", "--purge", "aaaa"])["remains"], Value::Null);
    assert_eq!(traces(&world), [] as [PathBuf; 0]);
}

#[test]
fn a_server_does_not_write_a_purged_note_back_into_the_index() {
    let world = World::with_notes(format!("{}[- id=aaaaaaaaaaaa] zebraword\n", many_notes(5000)));
    let (ids, mut client) = (world.ids(), world.serve(&[]));
    client.ok("delete-note", json!({"id": "aaaaaaaaaaaa"}));
    world.ok(&["note", "rm", "--purge", "aaaaaaaaaaaa"]);
    client.ok("delete-note", json!({"id": ids[100]}));
    assert_eq!(traces(&world), [] as [PathBuf; 0]);
}

#[test]
fn a_purge_says_where_the_text_remains() {
    let world = World::new();
    let (id, twin) = (world.add(&["zebraword", "--project", "a"]), world.add(&["zebraword", "--project", "b"]));
    fs::hard_link(world.notes(), world.work.join("link.txt")).unwrap();
    let said = world.run(&["note", "rm", "--purge", &id]).err;
    [&twin, "hard link"].iter().for_each(|place| has(&said, place));
}

#[test]
fn a_torn_line_is_kept_and_reported_and_changes_no_note() {
    let whole = "[2026-01-01T00:00:00Z] one\n";
    let id = World::with_notes(whole).ids();
    for torn in ["[", "\0\0\0\0", "[2026-01-02T00:00:00Z project=client"] {
        let world = World::with_notes(format!("{whole}{torn}"));
        assert_eq!(world.ids(), id);
        world.add(&["two"]);
        assert_eq!((world.listed(&[]), &world.ids()[0]), (vec!["one".into(), "two".into()], &id[0]));
        has(world.notes_text(), &format!("\n{torn}\n"));
        has(world.run(&["doctor"]).out, "line 2");
    }
}
