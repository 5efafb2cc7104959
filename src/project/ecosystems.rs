//! One reader per kind of manifest, each giving the same few facts.

use super::{package::Package, task_files};
use crate::{
    error::{Error, Result},
    text,
};
use toml_edit::{DocumentMut, Item};

#[derive(Clone, Copy)]
pub enum Ecosystem {
    Npm,
    Cargo,
    Python,
    Go,
}

impl Ecosystem {
    pub fn name(self) -> &'static str {
        match self {
            Self::Npm => "npm",
            Self::Cargo => "cargo",
            Self::Python => "python",
            Self::Go => "go",
        }
    }
}

pub struct DeclaredTask {
    pub name: String,
    pub command: String,
}

#[derive(Default)]
pub struct Facts {
    pub ecosystem: Option<Ecosystem>,
    pub is_package: bool,
    pub name: Option<String>,
    pub tasks: Vec<DeclaredTask>,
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
    let task = |name: &String| DeclaredTask { name: name.clone(), command: package.scripts[name].clone() };
    Ok(Facts {
        ecosystem: Some(Ecosystem::Npm),
        // Some are there only to set the module type of a folder.
        is_package: package.name.is_some()
            || !package.scripts.is_empty()
            || package.all_dependencies().next().is_some()
            || !package.workspaces.is_empty(),
        dependencies: package.all_dependencies().map(str::to_owned).collect(),
        tasks: package.script_order.iter().map(task).collect(),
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
        ecosystem: Some(Ecosystem::Cargo),
        is_package: toml.get("package").is_some(),
        name: toml.string("package.name"),
        tasks: Vec::new(),
        dependencies: toml.entries("dependencies workspace.dependencies").map(|(name, _)| name.to_owned()).collect(),
    })
}

/// The name that a PEP 508 requirement begins with.
fn requirement_name(requirement: &str) -> &str {
    requirement.split(|c: char| !c.is_alphanumeric() && !"-_.".contains(c)).next().unwrap_or_default()
}

fn python_dependencies(toml: &Toml) -> Vec<String> {
    let groups = toml.entries("project.optional-dependencies dependency-groups").map(|(_, list)| list);
    let lists = groups.chain(toml.get("project.dependencies")).filter_map(Item::as_array);
    let standard = lists.flatten().filter_map(|requirement| requirement.as_str()).map(requirement_name);
    let poetry = toml.entries("tool.poetry.dependencies").map(|(name, _)| name);
    standard.chain(poetry).map(str::to_owned).collect()
}

fn python(text: &str) -> Result<Facts> {
    let toml = Toml::parse(text)?;
    let task = |(name, value): (&str, &Item)| {
        let command = value.as_str().or_else(|| value.get("cmd")?.as_str())?;
        Some(DeclaredTask { name: name.to_owned(), command: command.to_owned() })
    };
    Ok(Facts {
        ecosystem: Some(Ecosystem::Python),
        is_package: toml.get("project").or(toml.get("tool.poetry")).or(toml.get("build-system")).is_some(),
        name: toml.string("project.name").or(toml.string("tool.poetry.name")),
        tasks: toml
            .entries("project.scripts tool.poetry.scripts tool.pdm.scripts tool.poe.tasks")
            .filter_map(task)
            .collect(),
        dependencies: python_dependencies(&toml),
    })
}

fn go(text: &str) -> Result<Facts> {
    let lines: Vec<Vec<_>> = task_files::lines(text)
        .filter(|line| !line.contains("// indirect"))
        .map(|line| line.split_whitespace().collect())
        .collect();
    let name = lines.iter().find_map(|words| match words[..] {
        ["module", name, ..] => Some(name.trim_matches('"').to_owned()),
        _ => None,
    });
    let name = name.ok_or_else(|| Error::new("it has no module line", "Fix the manifest."))?;
    let module_paths = lines.iter().filter_map(|words| words.iter().find(|word| word.contains('/')));
    let dependencies = module_paths.map(|path| path.to_string()).collect();
    Ok(Facts { ecosystem: Some(Ecosystem::Go), is_package: true, name: Some(name), tasks: Vec::new(), dependencies })
}

fn make(text: &str) -> Result<Facts> {
    Ok(tasks_only("make", task_files::make_targets(text)))
}

fn just(text: &str) -> Result<Facts> {
    Ok(tasks_only("just", task_files::just_recipes(text)))
}

fn tasks_only(runner: &str, names: Vec<String>) -> Facts {
    let task = |name| DeclaredTask { command: format!("{runner} {name}"), name };
    Facts { tasks: names.into_iter().map(task).collect(), ..Facts::default() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_manifest_that_only_sets_the_module_type_is_no_package() {
        assert!(!npm(r#"{"type": "module"}"#).unwrap().is_package);
    }

    #[test]
    fn a_python_requirement_is_cut_down_to_its_name() {
        assert_eq!(python("[project]\ndependencies = ['uvicorn[standard]>=0.30']").unwrap().dependencies, ["uvicorn"]);
    }

    #[test]
    fn indirect_go_dependencies_are_left_out() {
        assert_eq!(
            go("module m\nrequire (\n\ta.io/x v1\n\ta.io/y v1 // indirect\n)\n").unwrap().dependencies,
            ["a.io/x"]
        );
    }
}
