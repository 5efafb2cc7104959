//! What `install` writes must go on working: after an upgrade, on a teammate's machine, and in each client's own way.

use crate::support::*;

#[test]
fn writable_is_passed_on_and_is_what_the_hints_offer() {
    let world = World::with_files(&[("go.mod", "")]);
    has(world.ok(&["install", "cursor"]), "add --writable");
    has(world.serve(&[]).exchange(call("write_file", json!({}))).to_string(), "--writable");
    has(world.ok(&["install", "cursor", "--writable"]), "read and change the files in the open project");
    has(fs::read_to_string(world.home.join(".cursor/mcp.json")).unwrap(), "--writable");
    has(world.ok(&["doctor"]), "offers 16 tools");
}

#[test]
fn variables_move_a_clients_files() {
    let world = World::new();
    for (client, variable, file) in [
        ("gemini", "GEMINI_CLI_HOME", ".gemini/settings.json"),
        ("cline", "CLINE_DIR", "data/settings/cline_mcp_settings.json"),
    ] {
        succeed(world.command(&["install", client]).env(variable, &world.work));
        has(String::from_utf8(world.read(file)).unwrap(), "mcp-memory");
    }
}

#[test]
fn install_names_what_codex_must_trust_and_doctor_checks_it() {
    let world = World::new();
    let said = world.ok(&["install", "codex", "--hook", "--local"]);
    ["/hooks", "trust the folder"].iter().for_each(|step| has(&said, step));
    let doctor = world.run(&["doctor"]);
    assert!(doctor.code == 1 && doctor.out.contains("skips the hook") && doctor.out.contains("ignores the config"));
    let (folder, hooks) = (world.work.display(), world.work.join(".codex").join("hooks.json"));
    let trust = format!(
        "[projects.'{folder}']\ntrust_level = 'trusted'\n[hooks.state.'{}:session_start:0:0']\ntrusted_hash = 'sha256:0'\n",
        hooks.display()
    );
    put(&world.home.join(".codex/config.toml"), trust);
    has(world.ok(&["doctor"]), "was trusted, but seems to have changed");
}

#[cfg(unix)]
#[test]
fn the_entry_names_the_link_that_outlives_an_upgrade() {
    let world = World::new();
    let upgrade = |to: &str| {
        format!("rm -rf pkg; mkdir -p bin pkg/{to}; cp '{BINARY}' pkg/{to}; ln -sf ../pkg/{to}/mcp-memory bin/")
    };
    world.sh(&format!("{}; bin/mcp-memory install cursor; PATH=$PWD/bin mcp-memory install zed", upgrade("1.0")));
    for file in [".cursor/mcp.json", ".config/zed/settings.json"] {
        has(fs::read_to_string(world.home.join(file)).unwrap(), "work/bin/mcp-memory");
    }
    world.sh(&format!("{}; bin/mcp-memory doctor", upgrade("1.1")));
}

#[cfg(unix)]
#[test]
fn a_projects_config_with_this_machines_paths_stays_out_of_commits() {
    let world = World::new();
    let status = "git status --porcelain -uall";
    assert_eq!(
        world.sh(&format!("repo .; m install claude-code --local --file notes.txt --hook >/dev/null; {status}")),
        ""
    );
    assert_eq!(
        world.sh(&format!("m uninstall claude-code --local >/dev/null; touch .mcp.json; {status}")),
        "?? .mcp.json\n"
    );
}

#[cfg(unix)]
#[test]
fn doctor_fails_on_a_committed_config_with_one_machines_paths() {
    let world = World::new();
    world.sh("repo a; cd a; m install claude-code --local --file notes.txt --hook; git add -f .; git commit -qm a; git clone -q . ../b");
    let doctor = finish(world.command(&["doctor"]).current_dir(world.work.join("b")), b"");
    assert!(doctor.code == 1 && doctor.out.matches("a path of one machine").count() == 2, "{}", doctor.out);
}

#[cfg(unix)]
#[test]
fn a_config_that_git_tracks_works_in_a_teammates_clone() {
    let (world, teammate) = (World::new(), World::new());
    world.sh("repo .; echo {} > .mcp.json; git add .; m install claude-code --local --file notes.txt --hook
              m note add 'from the first' --file notes.txt; git add .; git commit -qm a");
    teammate.sh(&format!("git clone -q '{}' .; mkdir src", world.work.display()));
    let config = |file: &str| parsed_config(&teammate.work.join(file));
    let hook = config(".claude/settings.json")["hooks"]["SessionStart"][0]["hooks"][0]["command"].take();
    let on_path = format!("PATH={}:$PATH; cd src", std::path::Path::new(BINARY).parent().unwrap().display());
    has(teammate.sh(&format!("{on_path}; mcp-memory doctor; {}", hook.as_str().unwrap())), "from the first");
    let arguments = config(".mcp.json")["mcpServers"]["mcp-memory"]["args"].take();
    let mut server =
        teammate.command(&arguments.as_array().unwrap().iter().map(|word| word.as_str().unwrap()).collect::<Vec<_>>());
    Client::start(server.current_dir("/").env("CLAUDE_PROJECT_DIR", &teammate.work))
        .ok("save-note", json!({"content": "from the second"}));
    assert_eq!(teammate.listed(&["--file", "notes.txt"]), ["from the first", "from the second"]);
    assert_eq!(world.listed(&["--file", "notes.txt"]), ["from the first"]);
}
