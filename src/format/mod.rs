//! The notes file and its history: bytes to notes and back. Nothing here touches a file.

pub mod encoding;
mod history;
mod id;
mod note;
mod parse;
mod record;

pub use history::{Event, Past};
pub use id::{Id, IdPrefix};
pub use note::{Deletion, Note, Stamp, digest};
pub use parse::{
    Entry, conflict_marker_line, entries, first_record, has_conflict_marker, is_boundary, project_names,
    starts_stamped, torn_lines, without_conflict_markers,
};
pub use record::Record;

#[cfg(test)]
mod tests;
