//! Copies of the notes that change apart and are merged: by git, by joining their lines, and by export and import.

use crate::support::*;
use std::collections::{BTreeMap, BTreeSet};

/// What was done on all replicas, as far as it tells what must stand in the end. Every text is used once.
#[derive(Default)]
struct Ledger {
    written: BTreeSet<String>,
    /// Replaced or deleted somewhere.
    retired: BTreeSet<String>,
    /// Brought back somewhere. Whether that was last depends on what each replica had seen.
    restored: BTreeSet<String>,
}

struct Replica<'a> {
    world: &'a World,
    file: String,
}

impl Replica<'_> {
    fn json(&self, words: &[&str]) -> Value {
        self.world.json(&[&["--file", &self.file, "note"], words].concat())
    }

    /// The texts of each id.
    fn notes(&self) -> BTreeMap<String, BTreeSet<String>> {
        let (listed, mut notes) = (self.json(&["list"]), BTreeMap::<_, BTreeSet<_>>::new());
        for (id, text) in column(&listed["notes"], "id").into_iter().zip(column(&listed["notes"], "content")) {
            notes.entry(id).or_default().insert(text);
        }
        notes
    }

    fn change(&self, random: &mut fastrand::Rng, ledger: &mut Ledger) {
        let (notes, text) = (self.notes(), format!("text{}", ledger.written.len()));
        match (random.u8(..8), random.choice(&notes)) {
            (0..2, Some((id, texts))) => {
                self.json(&["update", id, &text]);
                ledger.retired.extend(texts.clone());
                ledger.written.insert(text);
            }
            (2..4, Some((id, texts))) => {
                self.json(&["rm", id]);
                ledger.retired.extend(texts.clone());
            }
            (4, _) => self.undelete(random, &notes, ledger),
            _ => {
                self.json(&["add", &text]);
                ledger.written.insert(text);
            }
        }
    }

    fn undelete(&self, random: &mut fastrand::Rng, notes: &BTreeMap<String, BTreeSet<String>>, ledger: &mut Ledger) {
        let history = self.json(&["history"]);
        let past = history["history"].as_array().unwrap().iter().map(|past| &past["note"]);
        let last: BTreeMap<_, _> = past.map(|note| (note["id"].as_str().unwrap(), note["deleted"].is_null())).collect();
        let gone: Vec<_> = last.into_iter().filter(|(id, has_text)| *has_text && !notes.contains_key(*id)).collect();
        if let Some((id, _)) = random.choice(gone) {
            ledger.restored.extend(column(&self.json(&["restore", id])["notes"], "content"));
        }
    }
}

/// Three replicas in the folders `0`, `1` and `2` change at random, and `merge` takes one into another.
fn converge(world: &World, seed: u64, steps: usize, merge: impl Fn(&mut fastrand::Rng, usize, usize)) {
    let replicas = [0, 1, 2].map(|number| Replica { world, file: format!("{number}/notes.txt") });
    let (mut random, mut ledger) = (fastrand::Rng::with_seed(seed), Ledger::default());
    for _ in 0..steps {
        let one = random.usize(..3);
        match random.u8(..4) {
            0 => {
                let other = (one + random.usize(1..3)) % 3;
                merge(&mut random, other, one);
            }
            _ => replicas[one].change(&mut random, &mut ledger),
        }
    }
    let mut order = [0, 1, 2];
    random.shuffle(&mut order);
    for (from, into) in [(0, 1), (1, 2), (2, 0), (2, 1)] {
        merge(&mut random, order[from], order[into]);
    }
    let texts = |replica: &Replica| {
        let notes = replica.json(&["list"])["notes"].take();
        column(&notes, "id").into_iter().zip(column(&notes, "content")).collect::<BTreeSet<_>>()
    };
    let [first, second, third] = replicas.each_ref().map(texts);
    assert!(first == second && second == third, "seed {seed}:\n{first:?}\n{second:?}\n{third:?}");
    let standing: BTreeSet<_> = first.into_iter().map(|(_, text)| text).collect();
    let expected = &(&ledger.written - &ledger.retired) - &ledger.restored;
    assert_eq!(&standing - &ledger.restored, expected, "seed {seed}");
}

/// Windows starts processes slowly.
fn seeds(count: u64) -> std::ops::Range<u64> {
    0..if cfg!(windows) { 1 } else { count }
}

#[test]
fn replicas_that_join_their_lines_in_any_order_end_equal() {
    for seed in seeds(8) {
        let world =
            World::with_files(&[(".git/config", ""), ("0/notes.txt", ""), ("1/notes.txt", ""), ("2/notes.txt", "")]);
        converge(&world, seed, 60, |random, from, into| {
            let both = [from, into]
                .map(|number| String::from_utf8(world.read(&format!("{number}/notes.txt"))).unwrap())
                .concat();
            let mut lines: Vec<_> = both.split_inclusive('\n').collect();
            random.shuffle(&mut lines);
            world.write(&format!("{into}/notes.txt"), lines.concat());
        });
    }
}

#[test]
fn personal_files_that_import_each_others_exports_end_equal() {
    for seed in seeds(8) {
        let world = World::with_files(&[("0/notes.txt", ""), ("1/notes.txt", ""), ("2/notes.txt", "")]);
        converge(&world, seed, 60, |_, from, into| {
            world.write("export.json", world.ok(&["--file", &format!("{from}/notes.txt"), "note", "export"]));
            world.ok(&["--file", &format!("{into}/notes.txt"), "note", "import", "export.json"]);
        });
        lacks(String::from_utf8(world.read("0/notes.txt")).unwrap(), "deleted");
    }
}

#[cfg(unix)]
#[test]
fn clones_that_merge_and_rebase_end_equal() {
    for seed in seeds(4) {
        let world = World::new();
        world.sh(
            "repo 0; cd 0; echo 'notes.txt merge=union' > .gitattributes; : > notes.txt; git add .; git commit -qm base
                  git clone -q . ../1; git clone -q . ../2",
        );
        converge(&world, seed, 30, |random, from, into| {
            let join = if random.bool() { "--rebase" } else { "--no-rebase --no-edit" };
            world.sh(&format!(
                "for r in {from} {into}; do git -C $r commit -qam change --allow-empty; done; git -C {into} pull -q {join} ../{from} HEAD"
            ));
        });
    }
}

#[cfg(unix)]
#[test]
fn a_deletion_survives_a_union_merge_and_the_history_tells_of_it() {
    let world = World::new();
    world.sh("export MCP_MEMORY_FILE=notes.txt; repo a; cd a; echo 'notes.txt merge=union' > .gitattributes
              m note add first; m note add last; git add .; git commit -qm base; git clone -q . ../b
              m note add appended; git commit -qam a
              cd ../b; m note rm $(m note search last | cut -c1-12); git commit -qam b
              cd ../a; git pull -q --no-rebase --no-edit ../b");
    assert_eq!(world.listed(&["--file", "a/notes.txt"]), ["first", "appended"]);
    lacks(String::from_utf8(world.read("b/notes.txt")).unwrap(), "last");
    let deletion = &world.json(&["--file", "a/notes.txt", "note", "history"])["history"][0];
    assert_eq!([&deletion["event"], &deletion["note"]["content"]], ["deleted", "last"]);
}

#[test]
fn a_file_that_is_imported_again_does_not_bring_a_deleted_note_back() {
    let world = World::with_files(&[("rules.md", "- keep\n- drop\n")]);
    world.ok(&["note", "import", "rules.md"]);
    world.ok(&["note", "rm", &world.ids()[1]]);
    assert_eq!(world.json(&["note", "import", "rules.md"])["stayDeleted"], 1);
    assert_eq!(world.listed(&[]), ["keep"]);
}

#[test]
fn a_teammate_with_no_history_does_not_import_it_either() {
    let world = World::with_files(&[(".git/config", ""), ("rules.md", "- keep\n- drop\n")]);
    let run = |words: &[&str]| world.json(&[&["--file", "team.txt", "note"], words].concat());
    run(&["import", "rules.md"]);
    run(&["rm", &column(&run(&["list"])["notes"], "id")[1]]);
    fs::remove_file(world.work.join("team.txt.history")).unwrap();
    assert_eq!(run(&["import", "rules.md"])["added"], 0);
}

#[test]
fn an_old_export_brings_back_no_purged_note_and_deletes_no_restored_one() {
    let world = World::new();
    let (purged, restored) = (world.add(&["purged"]), world.add(&["restored"]));
    world.ok(&["note", "rm", &restored]);
    world.write("old.json", world.ok(&["note", "export"]));
    world.ok(&["note", "restore", &restored]);
    world.ok(&["note", "rm", "--purge", &purged]);
    world.ok(&["note", "import", "old.json"]);
    assert_eq!(world.listed(&[]), ["restored"]);
}

#[test]
fn doctor_names_a_conflict_copy_and_its_command_merges_it() {
    let world = World::new();
    world.add(&["ours"]);
    let copy = world.notes().with_file_name("notes.sync-conflict-20260101-120000-ABCDEFG.txt");
    put(&copy, world.notes_text() + "[2026-01-01T00:00:00Z] theirs\n");
    let report = world.run(&["doctor"]);
    assert_eq!(report.code, 1);
    ["mcp-memory note import", "sync-conflict-2026"].iter().for_each(|part| has(&report.out, part));
    world.ok(&["note", "import", copy.to_str().unwrap()]);
    assert_eq!(world.listed(&[]), ["ours", "theirs"]);
}

#[test]
fn an_export_brings_back_the_notes_of_a_lost_file() {
    let world = World::new();
    world.ok(&["note", "update", &world.add(&["pinned later"]), "--pin"]);
    world.write("backup.json", world.ok(&["note", "export"]));
    fs::remove_file(world.notes()).unwrap();
    world.ok(&["note", "import", "backup.json"]);
    assert_eq!(world.listed(&[]), ["pinned later"]);
}

#[test]
fn a_backup_put_in_the_files_place_overrules_the_history() {
    let (world, other) = (World::new(), World::new());
    let id = world.add(&["one"]);
    let backup = world.notes_text();
    world.ok(&["note", "update", &id, "two"]);
    world.ok(&["note", "rm", &id]);
    put(&world.notes(), backup);
    other.write("all.json", world.ok(&["note", "export"]));
    other.ok(&["note", "import", "all.json"]);
    assert_eq!(other.listed(&[]), ["one"]);
}

#[test]
fn a_purge_keeps_the_deletion_of_another_note_with_its_text() {
    let world = World::new();
    let ids = ["a", "b"].map(|project| world.add(&["twice", "--project", project]));
    world.write("old.json", world.ok(&["note", "export"]));
    world.ok(&["note", "rm", &ids[0]]);
    world.ok(&["note", "rm", "--purge", &ids[1]]);
    assert_eq!(world.json(&["note", "import", "old.json"])["added"], 0);
}

#[test]
fn a_note_restored_twice_is_a_new_version_each_time() {
    let world = World::new();
    let id = world.add(&["again"]);
    ["rm", "restore", "rm"].iter().for_each(|command| drop(world.ok(&["note", command, &id])));
    world.write("gone.json", world.ok(&["note", "export"]));
    world.ok(&["note", "restore", &id, "--to", "1"]);
    assert_eq!(world.json(&["note", "import", "gone.json"])["deleted"], Value::Null);
    assert_eq!(world.listed(&[]), ["again"]);
}

#[cfg(unix)]
#[test]
fn a_line_that_is_typed_again_in_the_editor_is_a_note_again() {
    let world = World::with_files(&[(".git/config", ""), ("team.txt", "[-] port 80\n")]);
    for script in ["s/port 80/port 81/", "s/port 81/port 80/"] {
        world.write("editor.sh", format!("sed '{script}' $1 > t; cat t > $1"));
        succeed(world.command(&["--file", "team.txt", "note", "edit"]).env("VISUAL", "sh editor.sh"));
    }
    assert_eq!(world.listed(&["--file", "team.txt"]), ["port 80"]);
}
