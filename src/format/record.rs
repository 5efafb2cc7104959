//! A note as JSON. It holds all that the line does, so an export imports exactly.

use super::{Deletion, Id, Note, Stamp, entries};
use crate::error::{Error, Result};
use data_encoding::BASE64;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::IgnoredAny};
use std::collections::BTreeMap;

#[derive(Serialize, Deserialize, Default)]
#[serde(default, rename_all = "camelCase")]
pub struct Record {
    /// Other programs' ids can be numbers.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "text_or_nothing")]
    pub id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<String>,
    pub content: Option<String>,
    tags: Vec<String>,
    pinned: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    project: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    author: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    updated: Option<String>,
    /// The time as the file spells it, where that is not `time`.
    #[serde(skip_serializing_if = "Option::is_none")]
    stamp: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    replaces: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    attributes: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    content_base64: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not", deserialize_with = "is_true")]
    deleted: bool,
    /// The keys that mean nothing here.
    #[serde(flatten, skip_serializing)]
    pub other: BTreeMap<String, IgnoredAny>,
}

fn text_or_nothing<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    Ok(serde_json::Value::deserialize(deserializer)?.as_str().map(str::to_owned))
}

fn is_true<'de, D: Deserializer<'de>>(deserializer: D) -> Result<bool, D::Error> {
    Ok(serde_json::Value::deserialize(deserializer)? == true)
}

impl Record {
    /// Whether we exported it, so that it is whole as it is. Another program's id can look like ours by chance.
    pub fn is_ours(&self) -> bool {
        self.id.as_deref().and_then(Id::parse).is_some() && self.pinned.is_some()
    }
}

impl Serialize for Note {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let time = self.stamp.as_ref().map(Stamp::utc);
        Record {
            id: Some(self.id().to_string()),
            stamp: self.stamp.as_ref().map(|stamp| stamp.text.clone()).filter(|text| Some(text) != time.as_ref()),
            time,
            content: Some(self.content.clone()),
            tags: self.tags.clone(),
            pinned: Some(self.pinned),
            project: self.project.clone(),
            author: self.author.clone(),
            updated: self.updated.as_ref().map(|stamp| stamp.text.clone()),
            replaces: self.replaces.iter().map(|version| format!("{version:08x}")).collect(),
            attributes: self.unknown.clone(),
            content_base64: self.raw.as_ref().map(|raw| BASE64.encode(raw)),
            deleted: self.deletion.is_some(),
            other: BTreeMap::new(),
        }
        .serialize(serializer)
    }
}

impl TryFrom<Record> for Note {
    type Error = Error;

    fn try_from(record: Record) -> Result<Self> {
        let bad = |key: &str| Error::new(format!("the record's {key} is missing or not valid"), "Fix the record.");
        let stamp = |text: Option<String>| text.map(|text| Stamp::parse(&text).ok_or_else(|| bad("time"))).transpose();
        let replaces: Result<_, _> = record.replaces.iter().map(|version| u32::from_str_radix(version, 16)).collect();
        let mut note = Note {
            stamp: stamp(record.stamp.or(record.time))?,
            project: record.project.filter(|name| !name.is_empty()),
            tags: record.tags.into_iter().filter(|tag| !tag.is_empty()).collect(),
            pinned: record.pinned.unwrap_or(false),
            author: record.author.filter(|name| !name.is_empty()),
            updated: stamp(record.updated)?,
            replaces: replaces.map_err(|_| bad("replaces"))?,
            unknown: record.attributes,
            ..Note::default()
        };
        note.set_bytes(match record.content_base64 {
            Some(encoded) => BASE64.decode(encoded.as_bytes()).map_err(|_| bad("contentBase64"))?,
            None => record.content.ok_or_else(|| bad("content"))?.into_bytes(),
        });
        let is_revised = note.updated.is_some() || !note.replaces.is_empty();
        note.kept_id = record.id.as_deref().and_then(Id::parse).filter(|&id| is_revised || id != note.id());
        note.deletion = (record.deleted && note.kept_id.is_some()).then(Deletion::default);
        // Unknown attributes are written as they are, so they must not be able to break the line.
        if !note.unknown.is_empty() && !entries(&note.line(), false).map(|entry| entry.note).eq([note.clone()]) {
            return Err(bad("attributes"));
        }
        Ok(note)
    }
}
