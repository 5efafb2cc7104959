//! The memory. Commands use [`Memory`] alone, which speaks of notes and ids.
//!
//! Behind it, a [`Store`] pairs a storage with its index. Each read gets a snapshot of the two. Each change is a
//! function from a snapshot to a commit.

pub mod brief;
mod change;
pub mod drafts;
mod embeddings;
mod health;
mod history;
pub mod import;
mod indexer;
mod listing;
mod memory;
mod merge;
pub mod projects;
mod purge;
mod recall;
mod resemblance;
mod save;
mod snapshot;
mod store;
mod upkeep;
pub mod valid;
pub mod when;
mod whole;

pub use change::Update;
pub use embeddings::Backlog;
pub use health::Health;
pub use history::{Deletions, Undo, Version, Versions};
pub use listing::{Count, Listing, Page};
pub use memory::Memory;
pub use merge::{Merged, Merging};
pub use purge::{Purged, Remnant};
pub use recall::{Found, Means, Review};
pub use save::Saved;
pub use store::Store;
pub use upkeep::Upkeep;
