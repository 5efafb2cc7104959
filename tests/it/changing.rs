//! Updating, deleting, restoring and purging.

use crate::support::*;

#[test]
fn an_update_keeps_its_id_and_place_and_can_be_undone() {
    let world = World::with_notes("[2026-01-01T00:00:00Z future=1] one\n[2026-01-02T00:00:00Z] two\n");
    let ids = world.ids();
    world.ok(&["note", "update", &ids[0][..6], "uno", "--pin"]);
    assert_eq!((world.ids(), world.listed(&[])), (ids.clone(), vec!["uno".to_owned(), "two".into()]));
    ["future=1", " pinned ", " updated=", " replaces=", &format!(" id={}", ids[0])]
        .iter()
        .for_each(|part| has(world.notes_text(), part));
    has(world.ok(&["note", "history", &ids[0]]), "] one");
    world.ok(&["note", "restore", &ids[0]]);
    world.ok(&["note", "rm", &ids[1]]);
    assert_eq!(world.listed(&[]), ["one"]);
    world.ok(&["note", "restore", &ids[1]]);
    assert_eq!((world.ids(), world.listed(&[])), (ids, vec!["one".to_owned(), "two".into()]));
}

#[test]
fn a_wrong_id_deletes_nothing() {
    let world = World::with_notes("[- id=aaaaaaaaaaa1] x\n[- id=aaaaaaaaaaa2] y\n");
    has(world.serve(&[]).refused("delete-note", json!({"id": "bbbbbb"})), "no note");
    has(world.fails(&["note", "rm", "aaaa"]), "ambiguous");
    world.fails(&["note", "rm", "aaaaaaaaaaa1", ""]);
    assert_eq!(world.listed(&[]), ["x", "y"]);
}

#[test]
fn changing_one_note_never_changes_another() {
    // Windows starts processes slowly, so it gets fewer seeds.
    let lines = [
        "[T] bare N",
        "[T pinned] closed N",
        "loose N",
        "# hash N",
        "",
        "[2026-0N",
        "[1 of N",
        "[-] untimed N",
        "[T multiline] a\\nN",
    ];
    for seed in 0..if cfg!(windows) { 5 } else { 40 } {
        let mut random = fastrand::Rng::with_seed(seed);
        let line = |n: usize| {
            lines[random.usize(..lines.len())].replace("[T", "[2026-01-01T00:00:00Z").replace('N', &n.to_string())
                + "\n"
        };
        let world = World::with_notes((0..10).map(line).collect::<String>());
        let mut client = world.serve(&[]);
        let mut expected = world.json(&["note", "list"])["notes"].as_array().unwrap().clone();
        while !expected.is_empty() {
            let id = expected.remove(random.usize(..expected.len()))["id"].clone();
            for (tool, arguments) in
                [("update-note", json!({"id": id, "content": "changed"})), ("delete-note", json!({"id": id}))]
                    .into_iter()
                    .skip(random.usize(..2))
            {
                client.ok(tool, arguments);
                let mut others = world.json(&["note", "list"])["notes"].as_array().unwrap().clone();
                others.retain(|note| note["id"] != id);
                assert_eq!(others, expected, "seed {seed}");
            }
        }
    }
}

#[test]
fn a_purge_leaves_no_trace() {
    let world = World::with_notes(format!("[2026-01-01T00:00:00Z] zebraword one\n{}", many_notes(5000)));
    let (id, mut client) = (world.ids()[0].clone(), world.serve(&[]));
    world.ok(&["note", "update", &id, "zebraword two"]);
    has(client.ok("search-notes", json!({"query": "zebraword"})), "two");
    let traces = || {
        files_below(&world.home)
            .iter()
            .filter(|path| fs::read(path).is_ok_and(|bytes| bytes.windows(9).any(|w| w == b"zebraword")))
            .count()
    };
    assert!(traces() >= 3, "the file, the history and the index");
    world.ok(&["note", "rm", "--purge", &id]);
    lacks(client.ok("search-notes", json!({"query": "zebraword"})), "zebraword");
    assert_eq!(traces(), 0);
    world.fails(&["note", "restore", &id]);
}

#[cfg(unix)]
#[test]
fn an_editor_that_fails_or_clashes_loses_no_text() {
    let world = World::new();
    let id = world.add(&["first"]);
    let edit = |script: &str, id: &[&str]| {
        world.write("editor.sh", script);
        finish(
            world.command(&[&["note", "edit"], id].concat()).env("VISUAL", "sh editor.sh").env("EDITOR", "false"),
            b"",
        )
    };
    let draft = |run: Run| fs::read_to_string(run.err.trim().rsplit(' ').next().unwrap()).unwrap();
    assert_eq!(edit("echo second > $1", &[&id]).code, 0);
    assert_eq!(draft(edit("echo mine > $1; exit 1", &[&id])), "mine\n");
    assert_eq!(draft(edit(&format!("echo ours > $1; '{BINARY}' note update {id} theirs"), &[&id])), "ours\n");
    assert_eq!(edit(&format!("sed s/theirs/edited/ $1 > t; cat t > $1; '{BINARY}' note add meanwhile"), &[]).code, 0);
    assert_eq!(world.listed(&[]), ["edited", "meanwhile"]);
    has(world.ok(&["note", "history", &world.ids()[0]]), "theirs");

    let id = world.add(&["the combination is 31-07-44"]);
    let failed = edit("sed s/is/was/ $1 > t; cat t > $1; echo 'unsaved thought' >> $1; exit 1", &[]);
    edit("echo 'it is now 31-07-44' > $1; exit 1", &[&id]);
    world.ok(&["note", "rm", "--purge", &id]);
    let kept = draft(failed);
    assert!(kept.contains("meanwhile\nunsaved thought") && !kept.contains("31-07"), "{kept}");
    assert!(
        files_below(&world.home)
            .iter()
            .all(|path| !String::from_utf8_lossy(&fs::read(path).unwrap()).contains("31-07"))
    );
}

#[test]
fn a_version_that_no_update_has_seen_is_never_hidden() {
    let (world, line) =
        (World::with_notes("[2026-01-01T00:00:00Z] one\n"), "[2026-01-01T00:00:00Z tags=by-hand] one\n");
    let copy = World::with_notes(world.notes_text());
    world.ok(&["note", "update", &world.ids()[0], "two"]);
    copy.ok(&["note", "import", world.notes().to_str().unwrap()]);
    assert_eq!(copy.listed(&[]), ["two"]);
    has(copy.ok(&["note", "history"]), "] one");
    fs::write(world.notes(), world.notes_text() + line).unwrap();
    assert_eq!(world.listed(&[]), ["two", "one"]);
}

#[test]
fn a_restored_note_follows_its_renamed_project() {
    let world = World::new();
    let id = world.add(&["gone", "--project", "old"]);
    let kept = world.add(&["first", "--project", "old"]);
    world.ok(&["note", "update", &kept, "second"]);
    world.ok(&["note", "rm", &id]);
    world.ok(&["note", "projects", "rename", "old", "new"]);
    assert_eq!(column(&world.json(&["note", "restore", &id])["notes"], "project"), ["new"]);
    world.ok(&["note", "projects", "rename", "new", "newer"]);
    let restored = &world.json(&["note", "restore", &kept])["notes"][0];
    assert_eq!([&restored["content"], &restored["project"], &restored["id"]], ["first", "newer", &kept]);
}

#[cfg(unix)]
#[test]
fn editing_the_whole_file_keeps_ids_even_where_notes_share_a_time() {
    let world = World::with_files(&[("a.md", "- 甲一\n- 乙二\n- 丙三\n")]);
    world.ok(&["note", "import", "a.md"]);
    let ids = world.ids();
    for script in ["/甲一/d;s/乙二/乙二改/", "s/改/再改/;s/丙三/丁四/"] {
        world.write("editor.sh", format!("sed '{script}' $1 > t; cat t > $1"));
        succeed(world.command(&["note", "edit"]).env("VISUAL", "sh editor.sh"));
    }
    assert_eq!((world.ids(), world.listed(&[])), (ids[1..].to_vec(), vec!["乙二再改".to_owned(), "丁四".into()]));
    world.ok(&["note", "rm", "--purge", &ids[1]]);
    let history = world.ok(&["note", "history"]);
    assert!(history.contains("甲一") && history.contains("丙三") && !history.contains("乙二"), "{history}");
}

#[cfg(unix)]
#[test]
fn removing_conflict_markers_in_the_editor_changes_no_note() {
    let [a, b, c] = [1, 2, 3].map(|day| format!("[2026-01-0{day}T00:00:00Z] note {day}\n"));
    let world = World::with_notes(format!("{a}<<<<<<< HEAD\n{b}=======\n{c}>>>>>>> theirs\n"));
    world.write("editor.sh", "grep note $1 > t; cat t > $1");
    succeed(world.command(&["note", "edit"]).env("VISUAL", "sh editor.sh"));
    assert_eq!(world.notes_text(), a + &b + &c);
}

#[cfg(unix)]
#[test]
fn notes_of_one_import_are_told_apart_by_their_text() {
    let world =
        World::with_files(&[("a.md", "# Deployment\n- Staging is reset on Monday\n- Releases are cut on Thursday\n")]);
    world.ok(&["note", "import", "a.md"]);
    let ids = world.ids();
    let edit = |script: &str| {
        world.write("editor.sh", script);
        finish(world.command(&["note", "edit"]).env("VISUAL", "sh editor.sh"), b"").err
    };
    edit("sed 's/day$/days/' $1 | sort > t; cat t > $1");
    assert_eq!(world.ids(), [ids[1].clone(), ids[0].clone()]);
    let failed = edit("sed 's/ updated=[^]]*//; s/Thurs/Fri/; s/Mon/Sun/' $1 > t; cat t > $1; exit 1");
    world.ok(&["note", "rm", "--purge", &ids[0]]);
    let draft = fs::read_to_string(failed.trim().rsplit(' ').next().unwrap()).unwrap();
    assert!(draft.contains("Friday") && !draft.contains("Sunday"), "{draft}");
}

#[test]
fn a_position_in_a_list_is_no_id() {
    let world = World::with_notes("[- id=5aaaaaaaaaaa] x\n");
    has(world.serve(&[]).refused("delete-note", json!({"id": 5})), "six characters");
    assert_eq!(world.listed(&[]), ["x"]);
}

#[test]
fn a_model_changes_another_projects_note_only_by_its_whole_id() {
    let world = World::with_notes("[- project=other id=aaaaaaaaaaaa] theirs\n[- project=shop id=bbbbbbbbbbbb] ours\n");
    let mut client = world.serve(&["--project", "shop"]);
    has(client.refused("delete-note", json!({"id": "aaaaaa"})), "whole id");
    has(client.refused("update-note", json!({"id": "aaaaaaaaaaa", "pinned": true})), "whole id");
    client.ok("delete-note", json!({"id": "bbbbbb"}));
    assert_eq!(world.listed(&[]), ["theirs"]);
    client.ok("delete-note", json!({"id": "aaaaaaaaaaaa"}));
}

#[test]
fn another_notes_id_is_refused_as_a_new_text() {
    let world = World::with_notes("[- pinned id=aaaaaaaaaaaa] one\n[- pinned id=test7aaaaaaa] two\n");
    for id in ["test7aaaaaaa", "test7"] {
        has(world.fails(&["note", "update", "aaaa", id, "--unpin"]), "slip");
    }
    assert_eq!(world.listed(&[]), ["one", "two"]);
    world.ok(&["note", "update", "aaaa", "test"]);
}
