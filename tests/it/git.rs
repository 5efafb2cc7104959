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
    world.write("out/deep/forced", "");
    world.write("out/deep/loose", "");
    world.sh("repo .; echo local >> .git/info/exclude; git add -f a.log out/deep/forced");
    for folder in [".", "src"] {
        let sorted = |lines: String| lines.lines().map(str::to_owned).collect::<std::collections::BTreeSet<_>>();
        assert_eq!(
            sorted(world.ok(&["files", "ls", folder, "--include-hidden"])),
            sorted(world.sh(&format!("cd {folder}; git ls-files -co --exclude-standard")))
        );
    }
}

#[test]
fn the_branch_of_a_reftable_repository_is_known() {
    let world = World::with_files(&[("package.json", "{}")]);
    world.sh("git init -q --ref-format=reftable .; git add .; git commit -qm a; git checkout -qb 修复/x; git tag v1");
    has(world.ok(&["inspect"]), "修复/x");
    world.sh("git checkout -q --detach");
    lacks(world.ok(&["inspect"]), "修复/x");
}

#[test]
fn every_spelling_of_a_remote_is_one_project() {
    let world = World::new();
    put(&world.home.join(".ssh/config"), "Include conf.d/*\n");
    put(&world.home.join(".ssh/conf.d/work"), "Host work\n  HostName example.com\n");
    world.sh("git config --global url.https://example.com/.insteadOf ex:
              repo first; git -C first remote add origin https://example.com/acme/shop.git; cd first; m note add mine");
    for (number, url) in
        ["git@work:acme/shop.git", "ex:acme/shop", "git@example.com:acme/shop ; the main one"].iter().enumerate()
    {
        world.sh(&format!("repo {number}; printf '[remote \"origin\"]\nurl = {url}\n' >> {number}/.git/config"));
        assert_eq!(notes_in(&world, &number.to_string()), ["mine"], "{url}");
    }
}

#[test]
fn copies_of_a_template_part_with_their_own_notes() {
    let world = World::new();
    world.sh("for r in shop blog; do repo $r; git -C $r remote add origin https://example.com/acme/template; done
              for n in 1 2; do for r in shop blog; do (cd $r; m note add \"$r $n\"); done; done
              for r in shop blog; do git -C $r remote set-url origin https://example.com/me/$r; done");
    assert_eq!(notes_in(&world, "blog"), ["blog 1", "blog 2"]);
    assert_eq!(notes_in(&world, "shop"), ["shop 1", "shop 2"]);
}

fn two_apps() -> World {
    let world = World::new();
    world.sh("for r in job hobby; do repo $r/app; (cd $r/app; m note add $r); done");
    world
}

#[test]
fn a_damaged_or_missing_table_of_projects_is_recovered() {
    let world = two_apps();
    let table = world.home.join(".mcp-memory/projects.json");
    put(&table, "{\"projects\": [");
    has(world.sh("cd job/app; m note export"), "hobby");
    assert_eq!(notes_in(&world, "hobby/app"), ["hobby"]);
    fs::remove_file(&table).unwrap();
    world.sh("cd hobby/app; m note add more");
    assert_eq!([notes_in(&world, "hobby/app"), notes_in(&world, "job/app")], [vec!["hobby", "more"], vec!["job"]]);
}

#[test]
fn with_no_table_left_projects_are_not_mixed() {
    let world = two_apps();
    world.sh("rm ~/.mcp-memory/projects.json*; cd hobby/app; m note add more");
    assert_eq!([notes_in(&world, "hobby/app"), notes_in(&world, "job/app")], [vec!["more"], vec![]]);
    world.ok(&["note", "projects", "merge", "app-3", "app-2"]);
    assert_eq!(notes_in(&world, "hobby/app"), ["hobby", "more"]);
}

#[test]
fn ignore_settings_are_read_as_git_reads_them() {
    let world = World::with_files(&[("a.BAK", ""), ("b.tmp", ""), ("kept", "")]);
    put(&world.home.join("my ignores"), "*.bak\n");
    put(&world.home.join("more.inc"), "[core]\nexcludesFile = \"~/my ignores\" ; mine\n");
    world.sh("repo .; git config --global include.path more.inc; git config core.ignoreCase true");
    assert_eq!(world.ok(&["files", "ls"]), "b.tmp\nkept\n");
    assert_eq!(world.sh("git ls-files -o --exclude-standard"), "b.tmp\nkept\n");
}
