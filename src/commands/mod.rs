//! The shared command layer. People and models reach the product only through [`REGISTRY`].

mod budget;
mod caller;
mod context;
mod definition;
mod file_change;
mod file_list;
mod file_read;
mod file_search;
pub mod guides;
mod note_change;
mod note_find;
mod note_ids;
mod note_manage;
mod note_transfer;
mod project;
mod view;

pub use caller::Caller;
pub use context::{Context, CurrentProject, Progress};
pub use definition::{Answer, Definition, Effect, Facts, Group, Help, Output, SchemaFn, ToolDefinition, ToolHelp};
pub use note_change::Updated;
pub use view::{Audience, Style, View};

use definition::{command, tool};

pub static REGISTRY: &[Definition] = &[
    tool::<note_change::SaveNote>(),
    tool::<note_find::ListNotes>(),
    tool::<note_find::SearchNotes>(),
    tool::<note_change::UpdateNote>(),
    tool::<note_change::DeleteNote>(),
    command::<note_manage::History>(),
    command::<note_manage::Restore>(),
    command::<note_manage::Tags>(),
    command::<note_manage::ListProjects>(),
    command::<note_transfer::Import>(),
    command::<note_transfer::Export>(),
    tool::<file_read::ReadFile>(),
    tool::<file_change::WriteFile>(),
    tool::<file_change::EditFile>(),
    tool::<file_change::MoveFile>(),
    tool::<file_list::ListDirectory>(),
    tool::<file_search::SearchFiles>(),
    tool::<file_list::ListProjectFiles>(),
    tool::<project::InspectProject>(),
    tool::<project::AnalyzePackage>(),
    tool::<project::ExplainScript>(),
    tool::<project::CalculateSum>(),
];
