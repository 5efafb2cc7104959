//! mcp-memory: a plain-text memory, safe file access and project facts, for models and for people.
//!
//! The library exists for the binary, its tests and its fuzzers; it is not a stable interface.
//! Calls go one way, down this list. `docs/architecture.md` has the invariants.
//!
//! - [`cli`]: the terminal and the environment
//! - [`mcp`], [`clients`]: the protocol; the IDEs' config files
//! - [`commands`], [`team`]: each command, defined once; tokens and spaces
//! - [`project`], [`files`]: manifests and scripts; the sandbox and what works through it
//! - [`notes`]: the memory, as commands use it
//! - [`search`], [`meaning`]: the word index and the ranking; the sentence model
//! - [`storage`], [`versions`]: where records are kept; which of them stand
//! - [`format`], [`secrets`], [`git`], [`disk`], [`text`], [`limits`], [`cancel`], [`error`]: what all of them share

pub mod cancel;
pub mod cli;
pub mod clients;
pub mod commands;
pub mod disk;
pub mod error;
pub mod files;
pub mod format;
pub mod git;
pub mod limits;
pub mod mcp;
pub mod meaning;
pub mod notes;
pub mod project;
pub mod search;
pub mod secrets;
pub mod storage;
pub mod team;
pub mod text;
pub mod versions;

/// Property tests run the same cases every time.
#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { rng_seed: RngSeed::Fixed(1), cases: 1000, failure_persistence: None, ..Config::default() }
}
