//! Tests through the real binary and real files, each in a temporary home.

mod arguments;
mod bounds;
mod changing;
mod durability;
mod editing;
#[cfg(target_os = "linux")]
mod faults;
mod generated;
#[cfg(unix)]
mod git;
mod http;
mod images;
mod importing;
mod install;
mod layering;
mod limits;
mod listening;
mod listing;
mod merging;
mod model;
mod notes;
#[cfg(unix)]
mod outside;
mod parity;
mod project;
mod protection;
mod protocol;
mod reading;
mod released;
mod restoring;
mod sandbox;
mod search;
mod setup;
mod support;
#[cfg(windows)]
mod windows;
mod writing;
