//! One reader per kind of manifest, each giving the same few facts.

use super::package::Package;
use crate::{
    error::{Error, Result},
    text,
};
use toml_edit::{DocumentMut, Item};

#[derive(Default)]
pub struct Facts {
    pub ecosystem: Option<&'static str>,
    pub is_package: bool,
    pub name: Option<String>,
    /// Names with their commands.
    pub tasks: Vec<(String, String)>,
    pub dependencies: Vec<String>,
}

pub type Reader = fn(&str) -> Result<Facts>;

pub fn reader_for(file_name: &str) -> Option<Reader> {
    Some(match file_name {
        "package.json" => npm,
        "Cargo.toml" => cargo,
        "pyproject.toml" => python,
        "go.mod" => go,
        "Makefile" | "makefile" | "GNUmakefile" => make,
        "justfile" | "Justfile" | ".justfile" => just,
        _ => return None,
    })
}

fn npm(text: &str) -> Result<Facts> {
    let package = Package::parse(text)?;
    Ok(Facts {
        ecosystem: Some("npm"),
        // Some are there only to set the module type of a folder.
        is_package: package.name.is_some()
            || !package.scripts.is_empty()
            || package.all_dependencies().next().is_some()
            || !package.workspaces.is_empty(),
        dependencies: package.all_dependencies().map(str::to_owned).collect(),
        tasks: package.script_order.iter().map(|name| (name.clone(), package.scripts[name].clone())).collect(),
        name: package.name,
    })
}

struct Toml(DocumentMut);

impl Toml {
    fn parse(text: &str) -> Result<Self> {
        text.parse().map(Self).map_err(|error: toml_edit::TomlError| {
            let (line, column) = text::line_and_column(text, error.span().map_or(0, |span| span.start));
            Error::new(format!("invalid TOML at line {line} column {column}: {}", error.message()), "Fix the manifest.")
        })
    }

    fn get(&self, path: &str) -> Option<&Item> {
        path.split('.').try_fold(self.0.as_item(), |item, key| item.get(key))
    }

    fn string(&self, path: &str) -> Option<String> {
        self.get(path)?.as_str().map(str::to_owned)
    }

    fn entries(&self, paths: &'static str) -> impl Iterator<Item = (&str, &Item)> {
        paths.split(' ').filter_map(|path| self.get(path)?.as_table_like()).flat_map(|table| table.iter())
    }
}

fn cargo(text: &str) -> Result<Facts> {
    let toml = Toml::parse(text)?;
    Ok(Facts {
        ecosystem: Some("cargo"),
        is_package: toml.get("package").is_some(),
        name: toml.string("package.name"),
        tasks: Vec::new(),
        dependencies: toml.entries("dependencies workspace.dependencies").map(|(name, _)| name.to_owned()).collect(),
    })
}

fn python(text: &str) -> Result<Facts> {
    let toml = Toml::parse(text)?;
    let lists = toml
        .entries("project.optional-dependencies dependency-groups")
        .map(|(_, list)| list)
        .chain(toml.get("project.dependencies"));
    let requirements = lists.filter_map(Item::as_array).flatten().filter_map(|requirement| requirement.as_str());
    let names = requirements
        .filter_map(|requirement| requirement.split(|c: char| !c.is_alphanumeric() && !"-_.".contains(c)).next());
    let task = |(name, value): (&str, &Item)| {
        Some((name.to_owned(), value.as_str().or_else(|| value.get("cmd")?.as_str())?.to_owned()))
    };
    Ok(Facts {
        ecosystem: Some("python"),
        is_package: toml.get("project").or(toml.get("tool.poetry")).or(toml.get("build-system")).is_some(),
        name: toml.string("project.name").or(toml.string("tool.poetry.name")),
        tasks: toml
            .entries("project.scripts tool.poetry.scripts tool.pdm.scripts tool.poe.tasks")
            .filter_map(task)
            .collect(),
        dependencies: names
            .chain(toml.entries("tool.poetry.dependencies").map(|(name, _)| name))
            .map(str::to_owned)
            .collect(),
    })
}

fn go(text: &str) -> Result<Facts> {
    let lines = || {
        self::lines(text)
            .filter(|line| !line.contains("// indirect"))
            .map(|line| line.split_whitespace().collect::<Vec<_>>())
    };
    let name = lines()
        .find_map(|words| words.strip_prefix(&["module"])?.first().map(|name| name.trim_matches('"').to_owned()));
    let name = name.ok_or_else(|| Error::new("it has no module line", "Fix the manifest."))?;
    let dependencies =
        lines().filter_map(|words| words.into_iter().find(|word| word.contains('/')).map(str::to_owned)).collect();
    Ok(Facts { ecosystem: Some("go"), is_package: true, name: Some(name), tasks: Vec::new(), dependencies })
}

/// What stands before the colon of an unindented line that is a rule, not an assignment.
fn rule_head(line: &str) -> Option<&str> {
    let colon = line.match_indices(':').map(|(at, _)| at).find(|&at| !line[..at].ends_with('\\'))?;
    let is_assignment = line[colon..].trim_start_matches(':').starts_with('=');
    (!is_assignment && !line.starts_with([' ', '\t', '#', '['])).then(|| &line[..colon])
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r']).filter(|line| !line.is_empty())
}

fn joined(text: &str) -> String {
    text.replace("\\\r\n", " ").replace("\\\n", " ")
}

fn tasks_of<'a>(runner: &str, names: impl Iterator<Item = &'a str>) -> Result<Facts> {
    let mut seen = std::collections::HashSet::new();
    let is_task = |name: &&str| name.starts_with(char::is_alphanumeric);
    let tasks = names
        .filter(is_task)
        .filter(|name| seen.insert(*name))
        .map(|name| name.replace('\\', ""))
        .map(|name| (name.clone(), format!("{runner} {name}")))
        .collect();
    Ok(Facts { tasks, ..Facts::default() })
}

fn make(text: &str) -> Result<Facts> {
    let text = joined(text);
    let phony: std::collections::HashSet<_> = lines(&text)
        .filter_map(|line| line.strip_prefix(".PHONY"))
        .flat_map(|rest| rest.split([':', ' ', '\t']))
        .collect();
    let mut in_define = false;
    let is_outside_define = |line: &&str| {
        let opens = ["define ", "export define ", "override define "].iter().any(|start| line.starts_with(start));
        in_define = opens || in_define && !line.trim_start().starts_with("endef");
        !in_define
    };
    let is_rule = |head: &&str| {
        !head.contains(['=', '$', '('])
            && !["include ", "-include ", "vpath "]
                .iter()
                .any(|start| head.starts_with(start) && head.trim_end().len() > start.len())
    };
    // A target that looks like a file is no task, unless it says so.
    let is_task =
        |name: &&str| phony.contains(name) || name.chars().all(|c| c.is_alphanumeric() || r"-_\:".contains(c));
    let heads = lines(&text).filter(is_outside_define).filter_map(rule_head).filter(is_rule);
    tasks_of("make", heads.flat_map(str::split_whitespace).filter(is_task))
}

fn just(text: &str) -> Result<Facts> {
    let (text, mut in_string, mut is_private) = (joined(text), false, false);
    let is_public = |line: &&str| {
        let was_hidden = in_string || is_private;
        if in_string || line.contains(":=") {
            in_string ^= ["\"\"\"", "'''", "```"].iter().any(|quotes| line.matches(quotes).count() % 2 == 1);
        }
        is_private =
            line.starts_with('[') && (is_private || line.split(['[', ',', ']']).any(|name| name.trim() == "private"));
        !was_hidden
    };
    let is_path = |head: &&str| head.starts_with("import") && head.contains(['"', '\'']) && !head.contains('=');
    let heads = lines(&text).filter(is_public).filter_map(rule_head).filter(|head| !is_path(head));
    tasks_of("just", heads.filter_map(|head| head.trim_start_matches('@').split_whitespace().next()))
}
