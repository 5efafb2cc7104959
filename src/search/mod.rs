//! Finding notes by their words: tokens, the index and the ranking.

mod bm25;
mod dates;
mod filter;
mod fusion;
mod glossary;
mod index;
mod query;
mod rank;
mod similar;
mod tokens;

pub use filter::{Filter, Scope, Selection, Verdict};
pub use index::{Cache, Compacted, Doc, Effort, Flaws, Index, Loading, work};
pub use query::highlights;
pub use rank::{Ranking, rank};
pub use similar::{TermSet, scan_for_similar, similar_candidates};
