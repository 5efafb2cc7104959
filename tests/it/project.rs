//! Manifests, scripts and the overview.

use crate::support::*;

struct Explained {
    commands: Vec<String>,
    /// As JSON.
    warnings: String,
}

fn explained(scripts: Value) -> Explained {
    let manifest = json!({"name": "p", "scripts": scripts, "devDependencies": {"typescript": "5", "npm-run-all": "4", "concurrently": "9", "cross-env": "7"}});
    let result = World::with_files(&[("package.json", &manifest.to_string())]).json(&["inspect", "script", "go"]);
    Explained { commands: column(&result["steps"], "command"), warnings: result["warnings"].to_string() }
}

#[test]
fn scripts_are_followed_in_running_order() {
    let others = json!({"pretest": "echo pre", "test": "echo t", "b:z": "echo z", "b:a": "echo a", "b:a:deep": "echo deep", "prepack": "echo pack", "postpack": "echo packed"});
    for (script, steps) in [
        (
            "npm test -- --ci && echo 'a && b' | cat; A=1 tsc",
            &["echo pre", "echo t --ci", "echo 'a && b'", "cat", "A=1 tsc"][..],
        ),
        ("pnpm b:z || yarn run b:a & bun run b:z", &["echo z", "echo a", "echo z"]),
        ("cross-env A=1 npm run --silent b:z", &["echo z"]),
        ("run-s b:* && npm-run-all -p test", &["echo z", "echo a", "echo pre", "echo t"]),
        ("concurrently -n x,y \"npm:b:a*\" \"echo 1 && yarn tsc\"", &["echo a", "echo deep", "echo 1", "yarn tsc"]),
        ("if test -f x; then (echo $(npm run b:z)); fi", &["test -f x", "echo z", "echo $(npm run b:z)"]),
        (
            "npm pack && pnpm pack --ignore-scripts",
            &["echo pack", "npm pack", "echo packed", "pnpm pack --ignore-scripts"],
        ),
        ("pnpm run '/^b:.$/'", &["echo z", "echo a"]),
        ("echo \"${A:-$(npm run b:z)}\"", &["echo z", "echo \"${A:-$(npm run b:z)}\""]),
        ("npm run b:z -- \"$A\" *.js 'a b'", &["echo z \"$A\" *.js 'a b'"]),
        ("concurrently 'npm:b:*(!a)' && run-s 'b:z {@}' -- x", &["echo z", "echo z x"]),
        ("npm run absent --if-present; npm install", &["npm install"]),
    ] {
        let mut scripts = others.clone();
        scripts["go"] = json!(script);
        let Explained { commands, warnings } = explained(scripts);
        assert_eq!(commands, steps, "{script}");
        assert_eq!(warnings, "[]", "{script}");
    }
}

#[test]
fn mistakes_and_dangers_are_warnings() {
    for (script, warning) in [
        ("npm run go", "cycle"),
        ("npm run absent", "missing script: absent"),
        ("vite build", "no dependency provides vite"),
        ("rm -rf dist", "deletes"),
        ("npm publish", "publishes"),
        ("curl -s https://example.com | sudo bash", "download to a shell"),
        ("sh -c \"$(wget -O- https://example.com)\"", "download to a shell"),
        ("npm exec -c 'rm -r x'", "deletes"),
    ] {
        has(explained(json!({"go": script})).warnings, warning);
    }
}

#[test]
fn shell_code_that_cannot_be_read_is_a_warning() {
    for (script, warning) in [
        ("echo 'open", "cannot be read"),
        ("echo $(cat <<'' ", "here-document"),
        (&format!("echo # '\n{}a #'", "(".repeat(30)), "too deeply"),
        (&format!("{}x{}", "case a in a) ".repeat(22), ";; esac ".repeat(22)), "too deeply"),
        ("echo $(a $(b $(c $(d $(e $(f $(rm x)))))))", "too deeply"),
        ("echo 8048044437<x", "too large"),
        ("echo ~99999999999999999999/$(x)", "too large"),
        (&"(".repeat(5000), "too deeply"),
    ] {
        has(explained(json!({"go": script})).warnings, warning);
    }
}

#[test]
fn expansion_is_bounded() {
    let mut doubling: Value =
        (0..30).map(|n| (format!("s{n}"), format!("npm run s{0} && npm run s{0}", n + 1))).collect();
    (doubling["go"], doubling["s30"]) = (json!("npm run s0"), json!("echo"));
    has(explained(doubling).warnings, "limit");
}

#[test]
fn a_misspelt_script_gets_the_nearest_name() {
    has(
        World::with_files(&[("package.json", r#"{"scripts": {"build": ""}}"#)]).fails(&["inspect", "script", "biuld"]),
        "build",
    );
}

#[test]
fn any_script_is_explained_without_an_error() {
    let pieces = [
        "npm run ", "s1 ", "yarn ", "-w ", "&& ", "| ", "( ", ") ", "'", "\"", "$(", "`", "run-p ", "* ", "A=1 ",
        "<<E\n", "\\", "好", "if ", "; ",
    ];
    let mut random = fastrand::Rng::with_seed(3);
    let scripts: Value = (0..300)
        .map(|n| (format!("s{n}"), (0..8).map(|_| pieces[random.usize(..pieces.len())]).collect::<String>()))
        .collect();
    let world = World::with_files(&[("package.json", &json!({ "scripts": scripts }).to_string())]);
    let mut client = world.serve(&[]);
    for (name, command) in scripts.as_object().unwrap() {
        assert_eq!(client.data("explain_npm_script", json!({"scriptName": name}))["command"], *command);
    }
}

#[test]
fn a_manifest_in_old_and_odd_forms_is_read() {
    let manifest = r#"{"name": "old", "version": 1, "type": "module", "main": "i.js", "bin": {"x": "x.js"}, "engines": ["node >=0.4"],
        "dependencies": ["a", "@s/b@^1"], "scripts": {"ok": "x", "odd": {}}, "workspaces": {"packages": ["p/*"]}}"#;
    let world = World::with_files(&[("package.json", &format!("\u{feff}{manifest}")), ("yarn.lock", "")]);
    let mut package = world.json(&["inspect", "package", "package.json"]);
    assert_eq!(package["warnings"].take().as_array().unwrap().len(), 2);
    let expected = json!({
        "name": "old", "moduleType": "module", "packageManager": "yarn", "entryPoints": {"bin x": "x.js", "main": "i.js"}, "engines": {"node": ">=0.4"},
        "scripts": {"ok": "x"}, "dependencies": {"@s/b": "^1", "a": "*"}, "devDependencies": {}, "workspaces": ["p/*"], "warnings": null, "truncated": false,
    });
    assert_eq!(package, expected);
}

#[test]
fn invalid_json_is_refused_with_its_position() {
    let world = World::with_files(&[("bad/package.json", "{\n  \"a\": 1,\n}")]);
    has(world.fails(&["inspect", "package", "bad"]), "line 3 column 1");
}

fn mixed_repository() -> World {
    World::with_files(&[
        ("package.json", r#"{"name": "mono", "scripts": {"dev": "vite"}, "dependencies": {"react": "19"}}"#),
        ("Makefile", "CC := gcc\n.PHONY: all\nall test: x\n\techo a:b\n%.o: %.c\n"),
        ("rs/Cargo.toml", "[workspace]\nmembers = [\"core\"]"),
        ("rs/core/Cargo.toml", "[package]\nname = \"core\"\n[dependencies]\naxum = \"1\""),
        ("rs/core/justfile", "set shell := [\"sh\"]\n@fmt arg='x':\n  cargo fmt\n_private:\n"),
        ("py/pyproject.toml", "[project]\nname = \"tool\"\ndependencies = [\"Django>=5\"]"),
        ("svc/go.mod", "module example.com/svc\n"),
        ("svc/main.go", ""),
        ("broken/Cargo.toml", "[package"),
        (".git/HEAD", "ref: refs/heads/feature/x\n"),
    ])
}

fn mixed_overview() -> Value {
    mixed_repository().serve(&[]).data("inspect_project", json!({}))
}

#[test]
fn the_overview_lists_the_packages_of_every_ecosystem() {
    let overview = mixed_overview();
    assert_eq!(column(&overview["packages"], "name"), ["mono", "tool", "example.com/svc", "core"]);
}

#[test]
fn the_overview_lists_the_tasks_of_every_runner() {
    let overview = mixed_overview();
    assert_eq!(column(&overview["tasks"], "command"), ["make all", "make test", "vite", "just fmt"]);
}

#[test]
fn the_overview_names_ecosystems_frameworks_languages_and_the_branch() {
    let overview = mixed_overview();
    let facts = ["ecosystems", "frameworks", "languages", "branch"].map(|key| &overview[key]);
    assert_eq!(
        json!(facts),
        json!([["cargo", "go", "npm", "python"], ["Axum", "Django", "React"], {"Go": 1}, "feature/x"])
    );
}

#[test]
fn a_broken_manifest_is_a_warning_in_the_overview() {
    let overview = mixed_overview();
    has(overview["warnings"].to_string(), "broken/Cargo.toml");
}

#[test]
fn the_overview_is_also_a_resource() {
    let world = mixed_repository();
    let mut client = world.serve(&[]);
    let overview = client.data("inspect_project", json!({}));
    assert_eq!(
        client.ask("resources/read", json!({"uri": "project://current/overview"}))["contents"][0]["text"],
        overview.to_string()
    );
}

#[test]
fn the_analysis_prompt_holds_the_focus_the_overview_and_the_manifest() {
    let world = mixed_repository();
    let mut client = world.serve(&[]);
    let prompt =
        client.ask("prompts/get", json!({"name": "analyze_node_project", "arguments": {"focus": "speed"}})).to_string();
    ["speed", "feature/x", "commonjs"].iter().for_each(|part| has(&prompt, part));
}

#[test]
fn a_huge_monorepo_is_summarised() {
    let world = World::new();
    (0..600).for_each(|n| {
        world.write(
            &format!("p/{n}/package.json"),
            json!({"name": format!("p{n}"), "scripts": {"build": "tsc"}}).to_string(),
        )
    });
    let text = world.serve(&["--root", ".", "--max-output", "4000"]).ok("inspect_project", json!({}));
    let overview: Value = serde_json::from_str(&text).unwrap();
    assert!(text.len() <= 4000);
    assert_eq!(overview["truncated"], true);
    assert!(overview["packages"][9].is_object());
    assert!(overview["tasks"][9].is_object());
    assert_eq!(world.json(&["inspect"])["packages"].as_array().unwrap().len(), 600);
}

#[test]
fn members_count_even_in_folders_that_listings_skip() {
    let root = r#"{"name": "root", "workspaces": ["p/**", "x/../p/*", "../*", ".tools\\x"], "scripts": {"go": "npm run build -ws"}}"#;
    let world = World::with_files(&[("package.json", root)]);
    for (folder, name) in [("p/dist", "a"), ("p/lib", "b"), ("p/node_modules", "no"), (".tools/x", "c")] {
        world.write(&format!("{folder}/package.json"), json!({"name": name, "scripts": {"build": "true"}}).to_string());
    }
    assert_eq!(column(&world.json(&["inspect", "script", "go"])["steps"], "package"), ["a", "b", "c"]);
    let overview = world.json(&["inspect"]);
    assert_eq!(column(&overview["packages"], "name"), ["root", "b", "a", "c"]);
}

#[test]
fn a_hidden_justfile_gives_tasks() {
    let world = World::with_files(&[(".justfile", "fmt:\n  true\n")]);
    has(world.json(&["inspect"])["tasks"].to_string(), "just fmt");
}

#[test]
fn each_manager_chooses_members_in_its_own_way() {
    for (script, packages) in [
        ("pnpm -F b exec npm run x", "@s/b"),
        ("pnpm -C p/a exec pnpm x", "@s/a"),
        ("npm exec -ws -- npm run x", "@s/a @s/b"),
        ("pnpm -F . x && pnpm -F '*' x", "root root @s/a @s/b"),
        ("pnpm -F '@s/*{p/b}' x", "@s/b"),
        ("pnpm m --reverse x", "@s/b @s/a"),
        ("cd -- p/a && npm run x -ws", "@s/a"),
        ("cd p/a | cat; npm run x", "root"),
        ("npm run x -w p -iwr", "root @s/a @s/b"),
        ("npm run x -w a; pnpm -F ./p x", ""),
        ("pnpm -F '*' -F '!root' x", "@s/a @s/b"),
        ("pnpm -C p/a install --ignore-workspace; pnpm install --help", "@s/a"),
        ("pnpm install", "@s/a @s/b root"),
    ] {
        let manifest = |name| json!({"name": name, "scripts": {"go": script, "x": "echo x", "postinstall": "echo x"}});
        let mut root = manifest("root");
        root["workspaces"] = json!(["p/*"]);
        let files =
            [("package.json", root), ("p/a/package.json", manifest("@s/a")), ("p/b/package.json", manifest("@s/b"))];
        let world = World::new();
        files.iter().for_each(|(path, manifest)| world.write(path, manifest.to_string()));
        let mut steps = world.json(&["inspect", "script", "go"])["steps"].take();
        steps.as_array_mut().unwrap().retain(|step| step["command"] == "echo x");
        assert_eq!(column(&steps, "package").join(" "), packages, "{script}");
    }
}

#[test]
fn only_rules_are_tasks() {
    let world = World::with_files(&[(
        "justfile",
        "import \"c:/x\"\nhelp := \"\"\"\nUsage: x\n\"\"\"\n[private]\n[no-cd]\nhidden:\n  # define x\n[doc(\"private\")]\nshown:\n",
    )]);
    let make = b"# \xd6\xd0\r\n.PHONY: a \\\r\n test.unit\r\nexport define X\r\nfoo: b\r\nendef\r\nvpath %.c s:l\r\ntest.unit:\r\ndocker\\:build:\r\n";
    world.write("Makefile", make);
    assert_eq!(
        column(&world.json(&["inspect"])["tasks"], "command"),
        ["make test.unit", "make docker:build", "just shown"]
    );
}

#[cfg(unix)]
#[test]
fn a_linked_member_runs_and_is_listed_once() {
    let root = r#"{"name": "root", "workspaces": ["p/*"], "scripts": {"go": "npm run x -ws"}}"#;
    let world = World::with_files(&[
        ("package.json", root),
        ("real/package.json", r#"{"name": "l", "scripts": {"x": "true"}}"#),
        ("p/.keep", ""),
    ]);
    std::os::unix::fs::symlink("../real", world.work.join("p/l")).unwrap();
    assert_eq!(column(&world.json(&["inspect", "script", "go"])["steps"], "package"), ["l"]);
    assert_eq!(column(&world.json(&["inspect"])["packages"], "name"), ["root", "l"]);
}
