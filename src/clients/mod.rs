//! The IDEs and agents that can use the server: where their configs are, and changing those without harm.

pub mod codex;
mod config;
mod hook;
mod json_edit;
pub mod setup;
mod table;
mod toml_splice;

pub use config::{Config, Entry};
pub use hook::InstalledHook;
pub use table::{CLIENTS, Client, HookStyle, Places, protected_files, user_files};
