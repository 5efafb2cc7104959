//! `package.json`, as it is really published.

use super::workspace;
use crate::{
    error::{Error, Result},
    files::Checked,
    limits, text,
};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Map, Value};
use std::collections::BTreeMap;

const LOCK_FILES: [(&str, &str); 6] = [
    ("pnpm-lock.yaml", "pnpm"),
    ("yarn.lock", "yarn"),
    ("bun.lock", "bun"),
    ("bun.lockb", "bun"),
    ("package-lock.json", "npm"),
    ("npm-shrinkwrap.json", "npm"),
];

pub type Names = BTreeMap<String, String>;

#[derive(Serialize, JsonSchema, Default, Clone)]
#[serde(rename_all = "camelCase")]
pub struct Package {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<String>,
    pub module_type: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub package_manager: Option<String>,
    pub entry_points: Names,
    pub engines: Names,
    pub scripts: Names,
    pub dependencies: Names,
    pub dev_dependencies: Names,
    pub workspaces: Vec<String>,
    pub warnings: Vec<String>,
    pub truncated: bool,
    /// The scripts in the manifest's order, which `npm-run-all` patterns follow.
    #[serde(skip)]
    pub script_order: Vec<String>,
    /// Peer and optional dependencies.
    #[serde(skip)]
    pub other_dependencies: Names,
}

/// Takes typed values out of a manifest, and notes those that have another type.
struct Fields {
    map: Map<String, Value>,
    warnings: Vec<String>,
}

impl Fields {
    fn dropped(&mut self, what: &str, expected: &str) {
        self.warnings.push(format!("{} is not {expected}, and was left out", text::clip(what, 100)));
    }

    fn string(&mut self, key: &str) -> Option<String> {
        match self.map.get(key)? {
            Value::String(text) => return Some(text.clone()),
            Value::Null | Value::Bool(false) => {}
            _ => self.dropped(key, "a string"),
        }
        None
    }

    /// A name-to-string map. With `old_forms`, also `["name range"]` and `"name range"`.
    fn pairs(&mut self, key: &str, old_forms: bool) -> Vec<(String, String)> {
        let split = |entry: &Value| match entry.as_str().map(str::trim) {
            Some(entry) => {
                let end = entry
                    .char_indices()
                    .skip(1)
                    .find(|(_, c)| " @<>=^~".contains(*c))
                    .map_or(entry.len(), |(at, _)| at);
                let range = entry[end..].trim_start_matches([' ', '@']);
                (entry[..end].to_owned(), Value::from(if range.is_empty() { "*" } else { range }))
            }
            None => (entry.to_string(), Value::Null),
        };
        let entries: Vec<_> = match self.map.swap_remove(key) {
            None | Some(Value::Null) => Vec::new(),
            Some(Value::Object(map)) => map.into_iter().collect(),
            Some(Value::Array(list)) if old_forms => list.iter().map(split).collect(),
            Some(one @ Value::String(_)) if old_forms => vec![split(&one)],
            Some(_) => {
                self.dropped(key, "an object");
                Vec::new()
            }
        };
        let typed = |(name, value): (String, Value)| match value {
            Value::String(value) => Some((name, value)).filter(|(name, _)| !name.is_empty()),
            _ => {
                self.dropped(&format!("{key}.{name}"), "a string");
                None
            }
        };
        entries.into_iter().filter_map(typed).collect()
    }

    fn names(&mut self, key: &str) -> Names {
        self.pairs(key, true).into_iter().collect()
    }

    fn workspaces(&mut self) -> Vec<String> {
        let Some(value) = self.map.get("workspaces") else { return Vec::new() };
        let value = value.get("packages").unwrap_or(value).clone();
        let list = value.as_array().map_or(std::slice::from_ref(&value), Vec::as_slice);
        let patterns: Vec<_> = list.iter().filter_map(Value::as_str).map(str::to_owned).collect();
        if patterns.len() < list.len() && !value.is_object() {
            self.dropped("an entry of workspaces", "a string");
        }
        patterns
    }
}

fn flatten(name: String, value: &Value, out: &mut Names) {
    match value {
        Value::String(target) => drop(out.insert(name, target.clone())),
        Value::Object(map) => map
            .iter()
            .for_each(|(key, value)| flatten(text::clip(&format!("{name} {key}"), 300).into_owned(), value, out)),
        Value::Array(fallbacks) => fallbacks.iter().take(1).for_each(|value| flatten(name.clone(), value, out)),
        _ => {}
    }
}

impl Package {
    pub fn parse(text: &str) -> Result<Self> {
        let hint = "Fix the manifest.";
        let value = serde_json::from_str(text).map_err(|error| Error::new(format!("invalid JSON: {error}"), hint))?;
        let Value::Object(map) = value else { return Err(Error::new("the top level is not a JSON object", hint)) };
        let mut fields = Fields { map, warnings: Vec::new() };
        let mut entry_points = Names::new();
        for key in ["main", "module", "types", "typings", "browser", "bin", "exports"] {
            fields.map.get(key).into_iter().for_each(|value| flatten(key.to_owned(), value, &mut entry_points));
        }
        let scripts = fields.pairs("scripts", false);
        let mut other_dependencies = fields.names("peerDependencies");
        other_dependencies.append(&mut fields.names("optionalDependencies"));
        Ok(Self {
            name: fields.string("name"),
            version: fields.string("version"),
            module_type: fields.string("type").filter(|kind| kind == "module").unwrap_or_else(|| "commonjs".into()),
            package_manager: fields
                .string("packageManager")
                .map(|field| field.split('+').next().unwrap_or_default().to_owned()),
            entry_points,
            engines: fields.names("engines"),
            script_order: scripts.iter().map(|(name, _)| name.clone()).collect(),
            scripts: scripts.into_iter().collect(),
            dependencies: fields.names("dependencies"),
            dev_dependencies: fields.names("devDependencies"),
            other_dependencies,
            workspaces: fields.workspaces(),
            warnings: fields.warnings,
            truncated: false,
        })
    }

    pub fn read(manifest: &Checked) -> Result<Self> {
        Self::parse(&manifest.read_text(&limits::MANIFEST)?).map_err(|error| error.at(&manifest.shown))
    }

    /// Reads the manifest at or in `path`, with what the files beside it add. Also returns its folder.
    pub fn at<'a>(path: Checked<'a>) -> Result<(Self, Checked<'a>)> {
        let (mut package, folder) = if path.is_folder() {
            (Self::read(&path.join("package.json")?)?, path)
        } else {
            (Self::read(&path)?, path.join("..")?)
        };
        match workspace::pnpm_patterns(&folder) {
            Ok(patterns) => package.workspaces = patterns.unwrap_or(package.workspaces),
            Err(error) => package.warnings.push(error.cause),
        }
        if package.package_manager.is_none() {
            package.package_manager = manager_by_lock_file(&folder, &mut package.warnings);
        }
        Ok((package, folder))
    }

    pub fn all_dependencies(&self) -> impl Iterator<Item = &str> {
        self.dependencies
            .keys()
            .chain(self.dev_dependencies.keys())
            .chain(self.other_dependencies.keys())
            .map(String::as_str)
    }
}

/// A member of a workspace has its lock file further up.
fn manager_by_lock_file(folder: &Checked, warnings: &mut Vec<String>) -> Option<String> {
    workspace::upwards(folder).find_map(|folder| {
        let mut found: Vec<_> =
            LOCK_FILES.iter().filter(|(file, _)| folder.real.join(file).exists()).map(|found| found.1).collect();
        found.dedup();
        if found.len() > 1 {
            warnings.push(format!("there are lock files of several package managers: {}", found.join(", ")));
        }
        found.first().map(|&manager| manager.to_owned())
    })
}
