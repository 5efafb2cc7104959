//! The audit log: a line of JSON per call and per refusal. No field can hold a note's text or a token.

use crate::{
    format::{Id, Stamp},
    team::Grant,
};
use serde::Serialize;
use std::{
    io::Write,
    sync::{Mutex, PoisonError},
};

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Ok,
    Error,
    Refused,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Line<'a> {
    time: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    person: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    space: Option<&'a str>,
    #[serde(flatten)]
    subject: Subject,
    outcome: Outcome,
}

#[derive(Serialize)]
#[serde(untagged, rename_all_fields = "camelCase")]
pub enum Subject {
    Call {
        tool: &'static str,
        #[serde(skip_serializing_if = "Option::is_none")]
        note_id: Option<Id>,
    },
    Request {
        status: u16,
    },
}

pub struct Audit(pub Mutex<Box<dyn Write + Send>>);

impl Audit {
    pub fn record(&self, grant: Option<&Grant>, subject: Subject, outcome: Outcome) {
        let (person, space) = grant.map(|grant| (grant.name.as_str(), grant.space.as_str())).unzip();
        let mut line =
            serde_json::to_vec(&Line { time: Stamp::now().text, person, space, subject, outcome }).unwrap_or_default();
        line.push(b'\n');
        let _ = self.0.lock().unwrap_or_else(PoisonError::into_inner).write_all(&line);
    }
}
