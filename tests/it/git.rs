//! Projects, and a notes file that a team commits, with real git.

use crate::support::*;

fn notes_in(world: &World, folder: &str) -> Vec<String> {
    world.listed(&["--workspace", folder])
}

#[test]
fn a_project_outlives_clones_worktrees_renames_and_moves() {
    let world = World::new();
    world.sh("repo a/app; repo b/app; (cd b/app; m note add other); cd a/app; m note add mine; m note add --global everywhere",
    );
    for (step, folder) in [
        ("git -C a/app worktree add -q ../../tree", "tree"),
        ("git clone -q a/app copy", "copy"),
        ("git -C a/app remote add origin https://me:hunter2@example.com/Acme/app.git", "a/app"),
        ("git -C a/app remote rename origin upstream", "a/app"),
        ("git -C a/app remote set-url upstream git@example.com:acme/renamed", "a/app"),
        ("mv a/app moved", "moved"),
        ("repo fresh; git -C fresh remote add origin ssh://git@example.com:22/acme/app", "fresh"),
    ] {
        world.sh(step);
        assert_eq!(notes_in(&world, folder), ["mine", "everywhere"], "{step}");
    }
    assert_eq!(notes_in(&world, "b/app"), ["other", "everywhere"]);
    assert_eq!(column(&world.json(&["note", "projects"])["projects"], "name"), ["app", "app-2"]);
    world.sh("rm -rf b/app; sleep 0.05; repo b/app");
    assert_eq!(notes_in(&world, "b/app"), ["everywhere"], "another repository in the same place");
    lacks(fs::read_to_string(world.home.join(".mcp-memory/projects.json")).unwrap(), "hunter2");
}

#[test]
fn scopes_names_and_merging() {
    let world = World::new();
    world.sh("repo shop; repo blog; git -C shop remote add origin git@example.com:acme/shop.git; (cd shop; m note add s); cd blog; m note add b",
    );
    has(world.serve(&[]).ok("save-note", json!({"content": "g"})), "global");
    let mut client = world.serve(&["--workspace", "blog"]);
    has(client.ok("list-notes", json!({})), "Other projects");
    for project in [json!("shop"), json!("acme/shop"), json!(world.work.join("shop"))] {
        has(client.ok("list-notes", json!({"project": project})), "project=acme/shop] s");
    }
    has(world.ok(&["note", "brief", "--project", "shop"]), "acme/shop] s");
    has(world.fails(&["note", "list", "--project", "nope"]), "acme/shop");
    assert_eq!(world.listed(&[]), ["s", "b", "g"]);
    let ids = world.ids();
    world.ok(&["note", "projects", "rename", "blog", "site"]);
    world.ok(&["note", "projects", "merge", "shop", "site"]);
    assert_eq!(
        (notes_in(&world, "shop"), notes_in(&world, "blog"), world.ids()),
        (world.listed(&[]), world.listed(&[]), ids)
    );
    lacks(world.sh("cd shop; m --file ../life.txt note add x"), "project=");
    has(world.sh("cd shop; MCP_MEMORY_PROJECT=. m --file ../life.txt note add y"), "project=site");
    lacks(world.sh("repo ~; cd; m note add at-home"), "project=");
}

#[test]
fn two_clones_merge_and_rebase_without_loss() {
    for join in ["--no-rebase --no-edit", "--rebase"] {
        let world = World::new();
        let team = "export MCP_MEMORY_FILE=notes.txt; id() { m note search $1 | cut -c1-12 | head -1; };";
        let status = world.sh(&format!(
            "{team} repo a; cd a; echo 'notes.txt merge=union' > .gitattributes
             for n in rival updated multi kept gone last; do m note add $n; done; git add .; git commit -qm base; git clone -q . ../b
             m note update $(id rival) 'rival a'; m note update $(id updated) 'new one'; m note update $(id new) 'new two'
             m note add 'from a\nsecond line'; git add .; git commit -qm a; cd ../b
             m note update $(id rival) 'rival b'; m note update $(id multi) 'multi\nline'; m note rm $(id gone); m note add 'from b'
             git add .; git commit -qm b; git pull -q {join}; echo FILES; git ls-files"
        ));
        assert!(status.ends_with("FILES\n.gitattributes\nnotes.txt\n"), "{status}");
        let file = ["--file", "b/notes.txt"];
        let mut notes = world.listed(&file);
        notes.retain(|note| note != "gone");
        notes.sort();
        assert_eq!(
            notes,
            ["from a\nsecond line", "from b", "kept", "last", "multi\nline", "new two", "rival a", "rival b"]
        );
        let conflict = world.json(&["note", "list", file[0], file[1]])["conflicts"][0].as_str().unwrap().to_owned();
        world.ok(&["note", "update", &conflict, "rival settled", file[0], file[1]]);
        assert_eq!(
            world.listed(&file).iter().filter(|note| note.starts_with("rival")).collect::<Vec<_>>(),
            ["rival settled"]
        );
        world.ok(&["note", "restore", &conflict, file[0], file[1]]);
        let restored = world.json(&["note", "list", "--id", &conflict, file[0], file[1]]);
        let mut rivals = column(&restored["notes"], "content");
        rivals.sort();
        assert_eq!(rivals, ["rival a", "rival b"]);
    }
}

#[test]
fn conflict_markers_are_reported_with_their_line() {
    let world = World::with_notes(
        "[2026-01-01T00:00:00Z] a\n<<<<<<< HEAD\n[2026-01-02T00:00:00Z] b\n=======\n>>>>>>> theirs\n",
    );
    has(world.fails(&["note", "list"]), "line 2");
    has(world.fails(&["note", "add", "c"]), "line 2");
    assert_eq!(
        World::with_notes("[2026-01-01T00:00:00Z] like:\n<<<<<<< a\nx\n=======\n>>>>>>> b\n").listed(&[]).len(),
        1
    );
}

#[test]
fn listing_agrees_with_git() {
    let files = [
        "a.log",
        "keep.log",
        "out/x",
        "src/out",
        "src/b.log",
        "src/gen/x.js",
        "src/gen/keep.js",
        "src/{a}",
        "src/a",
        "local",
        "user.bak",
    ];
    let world = World::with_files(&files.map(|path| (path, "")));
    world.write(".gitignore", "*.log\r\n!keep.log\nout/\n");
    world.write("src/.gitignore", "gen/*\n!gen/keep.js\n!b.log\n{a}\n");
    world.write(".ignore", "keep.log\n");
    put(&world.home.join(".config/git/ignore"), "*.bak\n");
    world.sh("repo .; echo local >> .git/info/exclude");
    for folder in [".", "src"] {
        assert_eq!(
            world.ok(&["files", "ls", folder, "--include-hidden"]),
            world.sh(&format!("cd {folder}; git ls-files -co --exclude-standard"))
        );
    }
}
