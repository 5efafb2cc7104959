//! Every registered command gives a person and a model the same result.

use crate::support::*;
use mcp_memory::commands::REGISTRY;

const NOTES: &str =
    "[2026-01-01T00:00:00Z tags=build id=aaaaaaaaaaaa] use pnpm\n[2026-01-02T00:00:00Z] 部署 on Monday\n";

fn world() -> World {
    let world = World::with_files(&[
        ("package.json", r#"{"name": "p", "scripts": {"build": "echo hi"}}"#),
        ("src/a.js", "one\ntwo\n"),
    ]);
    put(&world.notes(), NOTES);
    put(&world.notes().with_extension("txt.history"), "[2026-01-01T00:00:00Z id=aaaaaaaaaaaa] use npm\n");
    world.write("../more.md", "- imported");
    world
}

/// The CLI's words, the tool's arguments (null if people alone have it), and something that the result must show.
fn case(name: &str) -> (&'static str, Value, &'static str) {
    match name {
        "save-note" => (
            "note add fresh --tag t --pin",
            json!({"content": "fresh", "tags": ["t"], "pinned": true}),
            "tags=t pinned] fresh",
        ),
        "list-notes" => ("note list --tag BUILD", json!({"tags": ["BUILD"]}), "use pnpm"),
        "search-notes" => ("note search 部署", json!({"query": "部署"}), "Monday"),
        "update-note" => ("note update aaaa yarn", json!({"id": "aaaaaa", "content": "yarn"}), "] yarn"),
        "delete-note" => ("note rm aaaa", json!({"id": "aaaaaa"}), "Deleted aaaa"),
        "read_file" => ("files read src/a.js --start-line 2", json!({"path": "src/a.js", "startLine": 2}), "two"),
        "write_file" => ("files write b/c.txt", json!({"path": "b/c.txt", "content": "piped"}), "5 bytes"),
        "edit_file" => (
            "files edit src/a.js --old one --new 1",
            json!({"path": "src/a.js", "edits": [{"oldText": "one", "newText": "1"}]}),
            "+1",
        ),
        "move_file" => ("files mv src lib", json!({"source": "src", "destination": "lib"}), "Moved"),
        "list_directory" => {
            ("files dir src --json", json!({"path": "src"}), r#"{"name":"a.js","isDirectory":false,"size":8}"#)
        }
        "search_files" => ("files search two", json!({"pattern": "two"}), "src/a.js:2:two"),
        "list_project_files" => ("files ls --json", json!({}), "src/a.js"),
        "inspect_project" => ("inspect --json", json!({}), "JavaScript"),
        "analyze_package_json" => ("inspect package --json", json!({}), "commonjs"),
        "explain_npm_script" => ("inspect script build --json", json!({"scriptName": "build"}), "Prints text"),
        "calculate_sum" => (r#"call calculate_sum {"a":2,"b":3}"#, json!({"a": 2, "b": 3}), r#"{"sum":5}"#),
        "note history" => ("note history", Value::Null, "use npm"),
        "note restore" => ("note restore aaaa", Value::Null, "use npm"),
        "note tags" => ("note tags", Value::Null, "1  build"),
        "note projects" => ("note projects --json", Value::Null, r#"{"projects":[]}"#),
        "note import" => ("note import ../more.md", Value::Null, "Imported 1 note"),
        "note export" => ("note export", Value::Null, "aaaaaaaaaaaa"),
        _ => panic!("{name} is registered, but has no case here"),
    }
}

/// Without what differs by nature: the folder, new ids and times, and a model's more compact layouts.
fn comparable(text: &str, world: &World) -> String {
    let text =
        text.replace(json!(world.work).to_string().trim_matches('"'), "WORK").replace("src/a.js\n2:", "src/a.js:2:");
    let text = text.trim().strip_prefix(r#"{"entries":"#).map_or(text.trim(), |rest| &rest[..rest.len() - 1]);
    regex_lite::Regex::new(r"(\w{12} \[|\[|=)20[^ \]]*\.\d{3}Z").unwrap().replace_all(text, "NOW").into_owned()
}

fn state(world: &World) -> Vec<String> {
    let mut files: Vec<_> = files_below(&world.work)
        .iter()
        .map(|path| format!("{:?} {:?}", path.strip_prefix(&world.work), fs::read(path)))
        .collect();
    files.sort();
    files.push(comparable(&world.notes_text(), world));
    files
}

#[test]
fn every_command_agrees_through_the_cli_and_mcp() {
    for definition in REGISTRY {
        let name = definition.tool.as_ref().map_or(definition.help.path, |tool| tool.help.name);
        let (words, arguments, expected) = case(name);
        let (person, model) = (world(), world());
        let run = finish(&mut person.command(&words.split(' ').collect::<Vec<_>>()), b"piped");
        assert_eq!(run.code, 0, "{name}: {}", run.err);
        has(&run.out, expected);
        assert_eq!(arguments.is_null(), definition.tool.is_none(), "{name}");
        if definition.tool.is_some() {
            let reply = model.serve_files().ok(name, arguments);
            assert_eq!(comparable(&reply, &model), comparable(&(run.out + &run.err), &person), "{name}");
            assert_eq!(state(&model), state(&person), "{name}");
        }
    }
}
