//! `package.json`, as it is really published.

pub use super::package_fields::Names;
use super::{ancestors::ancestors, manager::Manager, package_fields::Fields, pnpm_workspace};
use crate::{
    error::{Error, Result},
    files::Checked,
    limits,
};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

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

impl Package {
    pub fn parse(text: &str) -> Result<Self> {
        let hint = "Fix the manifest.";
        let value = serde_json::from_str(text).map_err(|error| Error::new(format!("invalid JSON: {error}"), hint))?;
        let Value::Object(map) = value else { return Err(Error::new("the top level is not a JSON object", hint)) };
        let mut fields = Fields::new(map);
        let scripts = fields.scripts();
        let mut other_dependencies = fields.version_ranges("peerDependencies");
        other_dependencies.append(&mut fields.version_ranges("optionalDependencies"));
        Ok(Self {
            name: fields.string("name"),
            version: fields.string("version"),
            module_type: fields.string("type").filter(|kind| kind == "module").unwrap_or_else(|| "commonjs".into()),
            package_manager: fields
                .string("packageManager")
                .map(|field| field.split('+').next().unwrap_or_default().to_owned()),
            entry_points: fields.entry_points(),
            engines: fields.version_ranges("engines"),
            script_order: scripts.iter().map(|(name, _)| name.clone()).collect(),
            scripts: scripts.into_iter().collect(),
            dependencies: fields.version_ranges("dependencies"),
            dev_dependencies: fields.version_ranges("devDependencies"),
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
        match pnpm_workspace::patterns(&folder) {
            Ok(patterns) => package.workspaces = patterns.unwrap_or(package.workspaces),
            Err(error) => package.warnings.push(error.cause),
        }
        if package.package_manager.is_none() {
            package.package_manager =
                manager_by_lock_file(&folder, &mut package.warnings).map(|manager| manager.name().to_owned());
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
fn manager_by_lock_file(folder: &Checked, warnings: &mut Vec<String>) -> Option<Manager> {
    let managers = ancestors(folder).map(|folder| Manager::locking(&folder.real)).find(|found| !found.is_empty())?;
    if managers.len() > 1 {
        let names: Vec<_> = managers.iter().map(|manager| manager.name()).collect();
        warnings.push(format!("there are lock files of several package managers: {}", names.join(", ")));
    }
    managers.first().copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scripts_keep_the_order_of_the_manifest() {
        assert_eq!(Package::parse(r#"{"scripts": {"z": "", "a": ""}}"#).unwrap().script_order, ["z", "a"]);
    }

    #[test]
    fn the_package_manager_loses_its_hash() {
        let package = Package::parse(r#"{"packageManager": "pnpm@9.1.0+sha512.ab"}"#).unwrap();
        assert_eq!(package.package_manager.unwrap(), "pnpm@9.1.0");
    }

    #[test]
    fn a_field_of_the_wrong_type_is_a_warning() {
        assert_eq!(
            Package::parse(r#"{"version": 1}"#).unwrap().warnings,
            ["version is not a string, and was left out"]
        );
    }
}
