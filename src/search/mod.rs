//! Finding notes by their words: tokens, the index and the ranking.

mod cache;
mod catalog;
mod dates;
mod filter;
mod fusion;
mod glossary;
mod inverter;
mod postings;
mod query;
mod rank;
mod segment;
mod similar;
mod source;
mod sync;
mod tokens;
mod words;

pub use cache::Cache;
pub use catalog::{Catalog, Doc};
pub use filter::{Filter, Scope, Sieve, Verdict};
pub use query::highlights;
pub use rank::{Ranking, rank};
pub use similar::{Likeness, scan_for_similar, similar_candidates};
pub use source::Source;
pub use sync::Effort;
