//! The files that are generated from the registry, and the README's commands.

use crate::support::*;
use std::{collections::BTreeMap, path::Path};

const FIX: &str = "run `UPDATE=1 cargo test generated`";

fn describe(command: &clap::Command, files: &mut BTreeMap<String, String>, manual: &mut String) {
    let name = command.get_display_name().unwrap_or(command.get_name());
    let mut page = Vec::new();
    clap_mangen::Man::new(command.clone()).source("mcp-memory").render(&mut page).unwrap();
    files.insert(format!("man/{name}.1"), String::from_utf8(page).unwrap());
    if let Some(examples) = command.get_after_help() {
        let title = command.get_bin_name().unwrap_or(name).trim_start_matches("mcp-memory ");
        *manual += &format!("\n## {title}\n\n{}.\n\n", command.get_about().unwrap());
        let is_listed = |argument: &&clap::Arg| {
            !argument.is_hide_set()
                && argument.get_id() != "help"
                && (name == "mcp-memory" || !argument.is_global_set())
        };
        for argument in command.get_arguments().filter(is_listed) {
            let defaults = argument.get_default_values().iter().filter(|_| argument.get_action().takes_values());
            let default: String = defaults.map(|value| format!(" [default: {}]", value.display())).collect();
            let help = argument.get_help().map_or(String::new(), |help| format!(": {help}{default}"));
            *manual += &format!("- `{argument}`{help}\n");
        }
        *manual +=
            &format!("\n```sh{}\n```\n", examples.to_string().trim_start_matches("Examples:").replace("\n  ", "\n"));
    }
    command
        .get_subcommands()
        .filter(|inner| inner.get_name() != "help")
        .for_each(|inner| describe(inner, files, manual));
}

fn tools_page(world: &World) -> String {
    let offered = world.json(&["inspect", "server", "--root", "."]);
    let mut page = format!(
        "# Tools\n\nWhat a model is offered. [Results](results.md) describes the answers.\n\n<!-- Generated: {FIX}. -->\n"
    );
    for tool in offered["tools"].as_array().unwrap() {
        let (name, schema) = (tool["name"].as_str().unwrap(), &tool["inputSchema"]);
        let definition = mcp_memory::commands::REGISTRY
            .iter()
            .find(|definition| definition.tool.as_ref().is_some_and(|tool| tool.help.name == name));
        let path = Some(definition.unwrap().help.path).filter(|path| !path.is_empty()).unwrap_or("call");
        page += &format!(
            "\n## {name}\n\n{}\n\nAt the terminal: `{path}`. Hints: `{}`.\n\n",
            tool["description"].as_str().unwrap(),
            tool["annotations"]
        );
        for (key, field) in schema["properties"].as_object().unwrap() {
            let required = if schema["required"].as_array().is_some_and(|keys| keys.contains(&json!(key))) {
                ", required"
            } else {
                ""
            };
            let inner = field["items"]["properties"]
                .as_object()
                .map(|keys| format!(" of {{{}}}", keys.keys().cloned().collect::<Vec<_>>().join(", ")));
            let about = field["description"].as_str().map_or(String::new(), |text| format!(": {text}"));
            page += &format!(
                "- `{key}` ({}{}{required}){about}\n",
                field["type"].as_str().unwrap(),
                inner.unwrap_or_default()
            );
        }
    }
    for (title, key) in [("Resources", "uri"), ("Prompts", "name")] {
        let list = &offered[title.to_lowercase()];
        page += &format!("\n## {title}\n\n");
        page.extend(
            column(list, key)
                .iter()
                .zip(column(list, "description"))
                .map(|(name, about)| format!("- `{name}`: {about}\n")),
        );
    }
    page
}

#[test]
fn generated_files_are_current() {
    let (world, mut files) = (World::new(), BTreeMap::new());
    let mut manual = format!(
        "# Commands\n\nThe settings under the first heading work with every command.\n\n<!-- Generated: {FIX}. -->\n"
    );
    let mut command = mcp_memory::cli::command();
    command.build();
    describe(&command, &mut files, &mut manual);
    files.extend([
        ("docs/commands.md".to_owned(), manual.replace("\n\n\n", "\n\n")),
        ("docs/tools.md".to_owned(), tools_page(&world)),
    ]);
    for (shell, name) in [
        ("bash", "mcp-memory.bash"),
        ("zsh", "_mcp-memory"),
        ("fish", "mcp-memory.fish"),
        ("powershell", "_mcp-memory.ps1"),
    ] {
        files.insert(format!("completions/{name}"), world.ok(&["completions", shell]));
    }
    let source = Path::new(SOURCE);
    if std::env::var_os("UPDATE").is_some() {
        let _ = fs::remove_dir_all(source.join("man"));
        files.iter().for_each(|(path, text)| put(&source.join(path), text));
    }
    for (path, text) in &files {
        assert!(fs::read_to_string(source.join(path)).is_ok_and(|stored| stored == *text), "{path} is stale: {FIX}");
    }
    assert_eq!(
        files_below(&source.join("man")).len(),
        files.keys().filter(|path| path.starts_with("man/")).count(),
        "{FIX}"
    );
}

#[test]
fn the_readmes_commands_work() {
    let (world, readme) = (World::new(), fs::read_to_string(Path::new(SOURCE).join("README.md")).unwrap());
    // `model install` needs the network, and has tests of its own.
    let commands = readme
        .lines()
        .filter_map(|line| line.strip_prefix("mcp-memory "))
        .filter(|line| !line.starts_with("model install"));
    let outputs: Vec<_> = commands
        .map(|line| world.ok(&shlex::split(line).unwrap().iter().map(String::as_str).collect::<Vec<_>>()))
        .collect();
    has(&outputs[1], "决定用 pnpm 代替 npm");
}
