//! Reading JSON: our own export, arrays of texts or records, and the official memory server's graph.

use super::Reading;
use crate::{
    error::{Error, Result},
    format::{Note, Record},
    notes::valid,
};
use serde::{Deserialize, de::IgnoredAny};
use serde_json::value::RawValue;
use std::collections::BTreeMap;

const FORMS: &str = "Nothing was imported. JSON must be what `note export` prints, an array of texts or of \
    {\"content\": ...} records, or the official memory server's JSONL.";

/// The keys that no field takes.
type OtherKeys = BTreeMap<String, IgnoredAny>;

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "lowercase", rename_all_fields = "camelCase")]
enum GraphRecord {
    Entity {
        name: String,
        #[serde(default)]
        entity_type: String,
        #[serde(default)]
        observations: Vec<String>,
        #[serde(flatten)]
        other: OtherKeys,
    },
    Relation {
        from: String,
        to: String,
        relation_type: String,
        #[serde(flatten)]
        other: OtherKeys,
    },
}

impl GraphRecord {
    fn texts(&self) -> Vec<String> {
        match self {
            Self::Relation { from, to, relation_type, .. } => vec![format!("{from} {relation_type} {to}")],
            Self::Entity { name, entity_type, observations, .. } => {
                let name = if entity_type.is_empty() { name.clone() } else { format!("{name} ({entity_type})") };
                let facts: Vec<_> = observations.iter().map(|fact| format!("{name}: {fact}")).collect();
                if facts.is_empty() { vec![name] } else { facts }
            }
        }
    }
}

/// Whether one of the first lines begins with a record of the graph.
pub fn is_graph(text: &str) -> bool {
    let first_record = |line| serde_json::Deserializer::from_str(line).into_iter::<GraphRecord>().next();
    text.lines().take(20).filter_map(first_record).any(|record| record.is_ok())
}

/// Nothing unless the array is one that we exported.
fn deletion_marks(array: &RawValue) -> Option<Vec<Note>> {
    let records: Vec<Record> = serde_json::from_str(array.get()).ok()?;
    records.into_iter().map(|record| Note::try_from(record).ok().filter(|mark| mark.deletion.is_some())).collect()
}

impl Reading<'_> {
    /// `error` arose in JSON that begins at `offset`.
    fn bad_json(&self, error: &serde_json::Error, offset: usize) -> Error {
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        let line = self.line_at(offset) + error.line().max(1) - 1;
        Error::new(cause, "Nothing was imported. Fix the record.").at(format!("line {line}"))
    }

    fn omit_keys<'k>(&mut self, offset: usize, keys: impl Iterator<Item = &'k String>) {
        keys.for_each(|key| self.omit(offset, &format!("the key {:?}", crate::text::clip(key, 40))));
    }

    /// The official server has written several records on one line.
    pub(super) fn graph(&mut self, text: &str) -> Result<()> {
        let start = self.skip_title();
        for raw in serde_json::Deserializer::from_str(&text[start..]).into_iter::<&RawValue>() {
            let raw = raw.map_err(|error| self.bad_json(&error, start))?.get();
            let offset = text.substr_range(raw).map_or(0, |range| range.start);
            let record: GraphRecord = serde_json::from_str(raw).map_err(|error| self.bad_json(&error, offset))?;
            record.texts().iter().try_for_each(|text| self.add_text(offset, text))?;
            let (GraphRecord::Entity { other, .. } | GraphRecord::Relation { other, .. }) = &record;
            self.omit_keys(offset, other.keys());
        }
        Ok(())
    }

    pub(super) fn records(&mut self, text: &str) -> Result<()> {
        let start = self.skip_title();
        let json = text[start..].trim_end();
        let offset_of = |part: &str| text.substr_range(part).map_or(0, |range| range.start);
        let unreadable =
            |this: &Self, error, json| Error { hint: FORMS.into(), ..this.bad_json(&error, offset_of(json)) };
        let (mut array, mut marks) = (json, Vec::new());
        if json.trim_start().starts_with('{') {
            let mut fields: BTreeMap<String, &RawValue> =
                serde_json::from_str(json).map_err(|error| unreadable(self, error, json))?;
            array = fields.remove("notes").ok_or_else(|| Error::new("the object has no \"notes\"", FORMS))?.get();
            if let Some(found) = fields.get("deleted").and_then(|raw| deletion_marks(raw)) {
                fields.remove("deleted");
                marks = found;
            }
            self.omit_keys(start, fields.keys());
        }
        for raw in serde_json::from_str::<Vec<&RawValue>>(array).map_err(|error| unreadable(self, error, array))? {
            let (raw, offset) = (raw.get(), offset_of(raw.get()));
            match serde_json::from_str::<String>(raw) {
                Ok(content) => self.add_text(offset, &content)?,
                Err(_) => {
                    self.record(serde_json::from_str(raw).map_err(|error| self.bad_json(&error, offset))?, offset)?
                }
            }
        }
        self.contents.notes.extend(marks);
        Ok(())
    }

    fn record(&mut self, mut record: Record, offset: usize) -> Result<()> {
        self.omit_keys(offset, std::mem::take(&mut record.other).keys());
        let is_ours = record.is_ours();
        if !is_ours {
            record.id = None;
        }
        let adopt = |mut note: Note| {
            if !is_ours {
                note.stamp.get_or_insert_with(|| self.importer.now.clone());
                let named = note.project.as_deref().map(valid::name).transpose()?;
                note.project = named.filter(|name| !name.is_empty()).or(self.importer.project.clone());
            }
            Ok(note)
        };
        let note = Note::try_from(record).and_then(adopt).map_err(|error| self.locate(error, offset))?;
        self.add(offset, note)
    }
}
