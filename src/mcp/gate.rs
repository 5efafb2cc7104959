//! From a bearer token to a caller: their space, their rights and their share of the server.

use super::{
    Offer,
    audit::{Audit, Outcome, Subject},
};
use crate::{
    commands::Context,
    disk::Signature,
    error::Result,
    format::Id,
    meaning::Models,
    notes::{Store, Upkeep},
    team::{self, Grant, Grants, Team},
};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter, clock::Clock};
use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError, Weak},
    time::{Duration, Instant},
};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio_util::task::{TaskTracker, task_tracker::TaskTrackerToken};

/// Calls of one token, and of one space, that may hold a thread at once. The rest queue in order, and hold up nobody else.
const CALLS_PER_TOKEN: usize = 1;
const CALLS_PER_SPACE: usize = 2;

struct Space {
    store: Result<Arc<Store>>,
    turns: Arc<Semaphore>,
}

impl Space {
    fn new(store: Result<Arc<Store>>) -> Arc<Self> {
        Arc::new(Self { store, turns: Arc::new(Semaphore::new(CALLS_PER_SPACE)) })
    }
}

pub struct Caller {
    /// Nothing with `--no-auth`.
    pub grant: Option<Grant>,
    pub offer: Offer,
    limiter: Option<DefaultDirectRateLimiter>,
    turns: Arc<Semaphore>,
    space: Arc<Space>,
    running: TaskTracker,
    audit: Arc<Audit>,
}

impl Caller {
    /// How long to wait, if the caller is over the rate limit.
    pub fn must_wait(&self) -> Option<Duration> {
        let limiter = self.limiter.as_ref()?;
        limiter.check().err().map(|until| until.wait_time_from(limiter.clock().now()))
    }

    pub async fn take_turn(&self) -> (TaskTrackerToken, [Option<OwnedSemaphorePermit>; 2]) {
        (
            self.running.token(),
            [self.turns.clone().acquire_owned().await.ok(), self.space.turns.clone().acquire_owned().await.ok()],
        )
    }

    pub fn audit(&self, tool: &'static str, note_id: Option<Id>, outcome: Outcome) {
        self.audit.record(self.grant.as_ref(), Subject::Call { tool, note_id }, outcome);
    }
}

#[derive(Default)]
struct State {
    /// Nothing if the token file cannot be read, which admits nobody.
    grants: Option<Grants>,
    /// Of the token file, while `grants` is known to match it.
    signature: Option<Signature>,
    /// Those seen lately, by token hash. A space stays in memory only while one of its callers does.
    callers: HashMap<String, (Arc<Caller>, Instant)>,
    spaces: HashMap<String, Weak<Space>>,
}

pub struct Gate {
    template: Offer,
    /// Nothing with `--no-auth`.
    team: Option<Team>,
    models: Arc<Models>,
    quota: Quota,
    pub audit: Arc<Audit>,
    /// The calls in progress.
    pub running: TaskTracker,
    state: Mutex<State>,
}

impl Gate {
    pub fn new(template: Offer, team: Option<Team>, models: Arc<Models>, quota: Quota, audit: Audit) -> Self {
        Self {
            template,
            team,
            models,
            quota,
            audit: Arc::new(audit),
            running: TaskTracker::new(),
            state: Mutex::default(),
        }
    }

    fn caller(&self, grant: Option<Grant>, space: Arc<Space>) -> Arc<Caller> {
        let context = Context {
            store: space.store.clone(),
            author: grant.as_ref().map(|grant| grant.name.clone()),
            ..self.template.context.clone()
        };
        let read_only = self.template.read_only || grant.as_ref().is_some_and(|grant| grant.read_only);
        let offer = Offer { context, read_only, ..self.template.clone() };
        let limiter = grant.as_ref().map(|_| RateLimiter::direct(self.quota));
        let turns = Arc::new(Semaphore::new(if grant.is_some() { CALLS_PER_TOKEN } else { CALLS_PER_SPACE }));
        Arc::new(Caller {
            grant,
            offer,
            limiter,
            turns,
            space,
            running: self.running.clone(),
            audit: self.audit.clone(),
        })
    }

    /// The caller with this token. The token file is looked at each time, so that changes apply at once.
    pub fn admit(&self, token: Option<&str>) -> Option<Arc<Caller>> {
        let hash = team::hash(token.filter(|_| self.team.is_some()).unwrap_or_default());
        let state = &mut *self.state.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(team) = &self.team else {
            return Some(
                state
                    .callers
                    .entry(hash)
                    .or_insert_with(|| {
                        (self.caller(None, Space::new(self.template.context.store.clone())), Instant::now())
                    })
                    .0
                    .clone(),
            );
        };
        let signature = Signature::at(&team.tokens_path());
        if signature.is_none() || signature != state.signature {
            state.signature = signature.filter(Signature::is_settled);
            state.grants = team.grants().ok();
            state.callers.retain(|hash, (caller, _)| {
                state.grants.as_ref().and_then(|grants| grants.get(hash)) == caller.grant.as_ref()
            });
        }
        let grant = state.grants.as_ref()?.get(&hash)?;
        if let Some((caller, seen)) = state.callers.get_mut(&hash) {
            *seen = Instant::now();
            return Some(caller.clone());
        }
        let path = team.space_path(&grant.space).ok()?;
        let open = || Space::new(Ok(Store::new(path, &team.data_folder, self.models.clone(), Upkeep::Background)));
        let space = state.spaces.get(&grant.space).and_then(Weak::upgrade).unwrap_or_else(open);
        state.spaces.insert(grant.space.clone(), Arc::downgrade(&space));
        let caller = self.caller(Some(grant.clone()), space);
        state.callers.insert(hash, (caller.clone(), Instant::now()));
        Some(caller)
    }

    pub fn lacks_its_tokens(&self) -> bool {
        self.state.lock().unwrap_or_else(PoisonError::into_inner).grants.is_none()
    }

    pub fn forget_idle(&self, idle: Duration) {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        state.callers.retain(|_, (_, seen)| seen.elapsed() < idle);
        state.spaces.retain(|_, space| space.strong_count() > 0);
    }
}
