//! The memory: reading, searching and changing one notes file, safely beside other processes.

pub mod brief;
mod change;
pub mod drafts;
mod history;
pub mod import;
pub mod projects;
mod recall;
mod save;
mod store;
mod upkeep;
pub mod valid;
pub mod when;
mod whole;

pub use change::{Expecting, Revision};
pub use history::{Event, Past};
pub use recall::Found;
pub use save::Saved;
pub use store::{Snapshot, Store, Upkeep};
