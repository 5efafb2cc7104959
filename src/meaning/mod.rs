//! Search by meaning: a sentence model, run on the CPU, and the vectors that it gives.

mod bert;
mod hub;
mod install;
mod model;
mod record;
mod tokenizer;
mod vectors;
mod weights;

pub use hub::Hub;
pub use install::DEFAULT_MODEL;
pub use model::{Model, has_words};
pub use record::{Models, Record, Space};
pub use vectors::Vectors;

use crate::error::Error;

fn damaged(what: impl std::fmt::Display) -> Error {
    Error::new(format!("the model is damaged or not usable: {what}"), "Run `mcp-memory model install` again.")
}
