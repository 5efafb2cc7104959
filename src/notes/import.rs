//! Reading notes from other files: our own format and export, the official memory server's graph, and Markdown.

use super::{markdown, valid};
use crate::{
    error::{Error, Result},
    format::{self, Note, Record, Stamp},
    limits, text,
};
use serde::Deserialize;
use serde_json::value::RawValue;

/// What a file's name says that it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Claim {
    Markdown,
    Json,
    Nothing,
}

pub struct Importer {
    /// For records that name no project of their own.
    pub project: Option<String>,
    /// Whether that also goes for the global notes of a notes file or an export.
    pub claims_global_notes: bool,
    pub allow_secret: bool,
    /// Records with no time all get this one, so that they form no run.
    pub now: Stamp,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "lowercase", rename_all_fields = "camelCase")]
enum GraphRecord {
    Entity {
        name: String,
        #[serde(default)]
        entity_type: String,
        #[serde(default)]
        observations: Vec<String>,
    },
    Relation {
        from: String,
        to: String,
        relation_type: String,
    },
}

#[derive(Deserialize)]
struct Export<'a> {
    #[serde(borrow)]
    notes: Vec<&'a RawValue>,
}

const JSON_FORMS: &str = "Nothing was imported. JSON must be what `note export` prints, an array of texts or of {\"content\": ...} \
    records, or the official memory server's JSONL.";

/// Notes, each with the offset where its record begins.
type Located = Vec<(usize, Note)>;

fn bad_json(error: &serde_json::Error, first_line: usize) -> Error {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    Error::new(cause, "Nothing was imported. Fix the record.")
        .at(format!("line {}", first_line + error.line().max(1) - 1))
}

impl Importer {
    /// All the notes of one file, or an error that names the line of the first bad one.
    pub fn read(&self, bytes: &[u8], claim: Claim) -> Result<Vec<Note>> {
        // A notes file keeps its invalid bytes, wherever it is read.
        if text::decode(bytes).is_err() && format::entries(bytes, true).any(|entry| entry.note.stamp.is_some()) {
            return self.checked(self.own_format(bytes)?, bytes);
        }
        let text = text::decode(bytes)?;
        let line_of = |offset: usize| text::count_newlines(&text.as_bytes()[..offset]) + 1;
        let first =
            text.lines().find(|line| !line.trim().is_empty() && !line.starts_with('#')).unwrap_or_default().trim();
        let is_array = first
            .strip_prefix('[')
            .is_some_and(|rest| matches!(rest.trim_start().chars().next(), None | Some('{' | ']' | '"')));
        let is_graph_line = |line: &str| serde_json::from_str::<GraphRecord>(line).is_ok();
        let located = if format::starts_stamped(first.as_bytes()) {
            self.own_format(text.as_bytes())?
        } else if claim == Claim::Markdown {
            markdown::passages(&text).into_iter().map(|(offset, passage)| (offset, self.plain(&passage))).collect()
        } else if text.lines().take(20).any(is_graph_line) {
            self.graph(&text)?
        } else if first.starts_with('{') || is_array || claim == Claim::Json && !first.is_empty() {
            self.export(&text, is_array, line_of)?
        } else {
            self.own_format(text.as_bytes())?
        };
        self.checked(located, text.as_bytes())
    }

    fn checked(&self, located: Located, bytes: &[u8]) -> Result<Vec<Note>> {
        let line_of = |offset: usize| text::count_newlines(&bytes[..offset]) + 1;
        let check = |(offset, mut note): (usize, Note)| {
            note.project = note.project.or(self.project.clone().filter(|_| self.claims_global_notes));
            let checked = valid::check_content(&note.content, self.allow_secret).and(if self.allow_secret {
                limits::TAGS.check(note.tags.len())
            } else {
                valid::tags(&note.tags).map(drop)
            });
            checked.map(|()| note).map_err(|error| error.at(format!("line {}", line_of(offset))))
        };
        located.into_iter().filter(|(_, note)| !note.content.is_empty()).map(check).collect()
    }

    fn plain(&self, content: &str) -> Note {
        let content = content.trim().replace("\r\n", "\n");
        Note { stamp: Some(self.now.clone()), content, project: self.project.clone(), ..Note::default() }
    }

    fn own_format(&self, bytes: &[u8]) -> Result<Located> {
        if let Some(line) = format::conflict_marker_line(bytes) {
            return Err(Error::new(format!("line {line} is a git conflict marker"), "Finish the merge first."));
        }
        let note = |entry: format::Entry| if entry.stamped { entry.note } else { self.plain(&entry.note.content) };
        Ok(format::entries(bytes, true).map(|entry| (entry.span.start, note(entry))).collect())
    }

    fn export(&self, text: &str, is_array: bool, line_of: impl Fn(usize) -> usize) -> Result<Located> {
        let records =
            if is_array { serde_json::from_str(text) } else { serde_json::from_str(text).map(|all: Export| all.notes) };
        let read = |raw: &RawValue| {
            let offset = text.substr_range(raw.get()).map_or(0, |range| range.start);
            if let Ok(content) = serde_json::from_str::<String>(raw.get()) {
                return Ok((offset, self.plain(&content)));
            }
            let record: Record = serde_json::from_str(raw.get()).map_err(|error| bad_json(&error, line_of(offset)))?;
            let is_ours = record.id.is_some();
            let mut note = Note::try_from(record).map_err(|error| error.at(format!("line {}", line_of(offset))))?;
            if !is_ours {
                note.stamp.get_or_insert_with(|| self.now.clone());
                let named = note
                    .project
                    .as_deref()
                    .map(valid::name)
                    .transpose()
                    .map_err(|error| error.at(format!("line {}", line_of(offset))))?;
                note.project = named.filter(|name| !name.is_empty()).or(self.project.clone());
            }
            Ok((offset, note))
        };
        records
            .map_err(|error| Error { hint: JSON_FORMS.into(), ..bad_json(&error, 1) })?
            .into_iter()
            .map(read)
            .collect()
    }

    fn graph(&self, text: &str) -> Result<Located> {
        let (mut notes, mut offset) = (Vec::new(), 0);
        for (index, line) in text.split_inclusive('\n').enumerate() {
            if !(line.trim().is_empty() || notes.is_empty() && line.starts_with('#')) {
                let contents = match serde_json::from_str(line.trim()).map_err(|error| bad_json(&error, index + 1))? {
                    GraphRecord::Relation { from, to, relation_type } => vec![format!("{from} {relation_type} {to}")],
                    GraphRecord::Entity { name, entity_type, observations } => {
                        let name = if entity_type.is_empty() { name } else { format!("{name} ({entity_type})") };
                        let facts: Vec<_> = observations.iter().map(|fact| format!("{name}: {fact}")).collect();
                        if facts.is_empty() { vec![name] } else { facts }
                    }
                };
                notes.extend(contents.iter().map(|content| (offset, self.plain(content))));
            }
            offset += line.len();
        }
        Ok(notes)
    }
}
