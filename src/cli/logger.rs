//! Diagnostics on stderr: warnings always, and more with `MCP_MEMORY_LOG=debug`.
//!
//! Nothing that is logged holds a note's text, a file's contents or a token. Libraries promise no such thing, so
//! theirs is dropped.

use super::settings::variable;
use log::{LevelFilter, Log, Metadata, Record};
use std::io::Write;

const VARIABLE: &str = "MCP_MEMORY_LOG";

struct Logger;

impl Log for Logger {
    fn enabled(&self, metadata: &Metadata) -> bool {
        metadata.target().starts_with(env!("CARGO_CRATE_NAME"))
    }

    fn log(&self, record: &Record) {
        if self.enabled(record.metadata()) {
            let level = record.level().as_str().to_lowercase();
            let module = record.target().trim_prefix(concat!(env!("CARGO_CRATE_NAME"), "::"));
            let line = format!("{level}: {module}: {}\n", super::terminal::harmless(&record.args().to_string()));
            let _ = std::io::stderr().write_all(line.as_bytes());
        }
    }

    fn flush(&self) {}
}

pub fn start() {
    let _ = log::set_logger(&Logger);
    let wanted = variable(VARIABLE).map(|level| level.to_string_lossy().parse());
    log::set_max_level(wanted.as_ref().and_then(|level| level.as_ref().ok().copied()).unwrap_or(LevelFilter::Warn));
    if wanted.is_some_and(|level| level.is_err()) {
        log::warn!("{VARIABLE} is not one of off, warn and debug");
    }
}
