//! Facts about a project, read from its manifests. Nothing here runs or changes anything.

mod ancestors;
mod dependency_graph;
mod ecosystems;
mod glob;
mod invocation;
mod languages;
mod manager;
mod member_folders;
pub mod overview;
pub mod package;
mod package_fields;
mod pnpm_workspace;
mod run;
pub mod script;
mod selection;
mod shell;
mod shell_guards;
mod task_files;
mod task_runners;
mod tools;
mod words;
mod workspace;

/// The files that make a folder a project.
pub const MANIFESTS: [&str; 7] =
    ["package.json", "pnpm-workspace.yaml", "Cargo.toml", "pyproject.toml", "go.mod", "Makefile", "justfile"];
