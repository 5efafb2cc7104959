//! The IDEs and agents that can use the server: where their configs are, and changing those without harm.

mod config;
mod hook;
mod json_edit;
pub mod setup;
mod table;
mod toml_splice;

pub use config::{Config, Entry};
pub use table::{CLIENTS, Client, HookStyle, Places, project_files, user_files};
