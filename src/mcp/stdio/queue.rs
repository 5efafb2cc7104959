//! The calls that have arrived and are not answered yet.

use super::{
    lines::ReplyTo,
    order::{self, Stage, Work},
    roots::Slot,
};
use crate::{
    cancel::Cancel,
    commands::{Effect, Group},
    mcp::{Toolset, toolset},
};
use rmcp::model::{ClientRequest, JsonRpcRequest, RequestId};
use std::{
    collections::VecDeque,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

/// With this much waiting, no more input is read.
const MOST_WEIGHT: usize = 32 << 20;
const LEAST_WEIGHT: usize = 8 << 10;

pub type Request = JsonRpcRequest<ClientRequest>;

/// Nothing for a request that the protocol answers by itself.
pub fn work_of(request: &ClientRequest) -> Option<Work> {
    let (group, effect) = match request {
        ClientRequest::CallToolRequest(call) => {
            toolset::tool_named(&call.params.name).map(|tool| (tool.groups[0], tool.effect))?
        }
        ClientRequest::ReadResourceRequest(read) => (toolset::group_of(&read.params.uri), Effect::Reads),
        ClientRequest::GetPromptRequest(get) => (toolset::group_of(&get.params.name), Effect::Reads),
        _ => return None,
    };
    Some(match (group, effect) {
        (Group::Notes, Effect::Reads) => Work::ReadNotes,
        (Group::Notes, _) => Work::ChangeNotes,
        (_, Effect::Reads) => Work::ReadFiles,
        _ => Work::ChangeFiles,
    })
}

pub struct Arrival {
    pub request: Request,
    pub work: Work,
    pub weight: usize,
    pub reply_to: ReplyTo,
    pub slot: Slot,
}

struct Entry {
    number: u64,
    id: RequestId,
    work: Work,
    weight: usize,
    is_cancelled: Arc<AtomicBool>,
    /// Nothing once it runs.
    arrival: Option<Arrival>,
}

impl Entry {
    fn stage(&self) -> Stage {
        match &self.arrival {
            None => Stage::Running,
            Some(arrival) if arrival.slot.get().is_none() => Stage::Held,
            Some(_) => Stage::Waiting,
        }
    }
}

/// A call that has started.
pub struct Call {
    pub number: u64,
    pub request: Request,
    pub reply_to: ReplyTo,
    pub toolset: Arc<Toolset>,
    pub cancel: Cancel,
}

#[derive(Default)]
pub struct Queue {
    entries: VecDeque<Entry>,
    arrivals: u64,
}

impl Queue {
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.entries.iter().map(|entry| entry.weight).sum::<usize>() > MOST_WEIGHT
    }

    pub fn arrivals(&self) -> u64 {
        self.arrivals
    }

    pub fn push(&mut self, arrival: Arrival) {
        self.arrivals += 1;
        self.entries.push_back(Entry {
            number: self.arrivals,
            id: arrival.request.id.clone(),
            work: arrival.work,
            weight: arrival.weight.max(LEAST_WEIGHT),
            is_cancelled: Arc::default(),
            arrival: Some(arrival),
        });
    }

    fn next(&self) -> Option<usize> {
        order::next(self.entries.iter().map(|entry| (entry.work, entry.stage())))
    }

    pub fn has_next(&self) -> bool {
        self.next().is_some()
    }

    pub fn start_next(&mut self) -> Option<Call> {
        let position = self.next()?;
        let entry = &mut self.entries[position];
        let Arrival { request, reply_to, slot, .. } = entry.arrival.take()?;
        let is_cancelled = entry.is_cancelled.clone();
        let cancel = Cancel::when(move || is_cancelled.load(Relaxed));
        Some(Call { number: entry.number, request, reply_to, toolset: slot.get()?.clone(), cancel })
    }

    pub fn finish(&mut self, number: u64) {
        self.entries.retain(|entry| entry.number != number);
    }

    /// A waiting call is dropped, and a running one is told to stop.
    pub fn cancel(&mut self, id: &RequestId) {
        self.entries.retain(|entry| entry.id != *id || entry.arrival.is_none());
        self.entries.iter().filter(|entry| entry.id == *id).for_each(|entry| entry.is_cancelled.store(true, Relaxed));
    }
}
