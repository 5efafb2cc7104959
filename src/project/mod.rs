//! Facts about a project, read from its manifests. Nothing here runs or changes anything.

mod ecosystems;
mod invocation;
mod languages;
pub mod overview;
pub mod package;
pub mod script;
mod selection;
mod shell;
mod tools;
mod workspace;

/// The files that make a folder a project.
pub const MANIFESTS: [&str; 7] =
    ["package.json", "pnpm-workspace.yaml", "Cargo.toml", "pyproject.toml", "go.mod", "Makefile", "justfile"];
