//! An event in a history, and the line that stores it: a note's line, with who and when as its last attributes.

use super::{Note, Stamp, note::attribute, parse::decode};
use serde::{Serialize, Serializer};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Event {
    Replaced,
    Deleted,
    /// Its project got another name.
    Renamed,
}

impl Event {
    const ALL: [Self; 3] = [Self::Replaced, Self::Deleted, Self::Renamed];

    pub fn name(self) -> &'static str {
        match self {
            Self::Replaced => "replaced",
            Self::Deleted => "deleted",
            Self::Renamed => "renamed",
        }
    }

    fn by_attribute(self) -> String {
        format!("{}-by", self.name())
    }
}

/// A version of a note, and what ended it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Past {
    pub event: Event,
    #[serde(serialize_with = "utc", skip_serializing_if = "Option::is_none")]
    pub at: Option<Stamp>,
    /// The member of a team who did it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by: Option<String>,
    /// Only a deletion mark, where the text was purged or never reached this store.
    pub note: Note,
}

fn utc<S: Serializer>(stamp: &Option<Stamp>, serializer: S) -> Result<S::Ok, S::Error> {
    stamp.as_ref().map(Stamp::utc).serialize(serializer)
}

/// Takes the note's last attribute, if it has this `name` and its value parses.
fn take_last<T>(note: &mut Note, name: &str, parse: impl Fn(&str) -> Option<T>) -> Option<T> {
    let value = parse(note.unknown.last()?.strip_prefix(name)?.strip_prefix('=')?)?;
    note.unknown.pop();
    Some(value)
}

impl Past {
    /// A line that names no event counts as deleted, so that it can be restored.
    pub fn from_line(mut note: Note) -> Self {
        for event in Event::ALL {
            if let Some(at) = take_last(&mut note, event.name(), Stamp::parse) {
                let by = take_last(&mut note, &event.by_attribute(), |name| Some(decode(name)));
                return Self { event, at: Some(at), by, note };
            }
        }
        Self { event: Event::Deleted, at: None, by: None, note }
    }

    pub fn into_line(self) -> Note {
        let Self { event, at, by, mut note } = self;
        if let Some(at) = at {
            let mut attributes = String::new();
            attribute(&mut attributes, &event.by_attribute(), by);
            attribute(&mut attributes, event.name(), [at.utc()]);
            note.unknown.extend(attributes.split_whitespace().map(str::to_owned));
        }
        note
    }
}
