//! Format 1 of the notes file: bytes to notes and back. Nothing here touches a file.

pub mod encoding;
mod id;
mod note;
mod parse;
mod record;

pub use id::{Id, IdPrefix};
pub use note::{Note, Stamp, digest};
pub use parse::{
    Entry, conflict_marker_line, entries, has_conflict_marker, project_names, starts_stamped, without_conflict_markers,
};
pub use record::Record;

#[cfg(test)]
mod tests;
