//! From a bearer token to a principal: their space, their rights and their share of the server.

use super::{
    allowance::Allowance,
    audit::{Audit, Outcome, Subject},
};
use crate::{
    commands::{Caller, Context, Effect},
    disk::Signature,
    error::Result,
    format::Id,
    limits,
    mcp::Toolset,
    meaning::Models,
    notes::{Store, Upkeep},
    storage::Sharing,
    team::{self, Grant, Grants, Team},
};
use governor::Quota;
use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
    time::{Duration, Instant},
};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio_util::{
    sync::CancellationToken,
    task::{TaskTracker, task_tracker::TaskTrackerToken},
};

/// Changes of one token, and of one space, that may hold a thread at once. The rest queue, and hold up nobody else.
const CHANGES_PER_TOKEN: usize = 1;
const CHANGES_PER_SPACE: usize = 2;

/// Reads have turns of their own, one for each core, so that none queues behind a change.
struct Turns {
    reads: Arc<Semaphore>,
    changes: Arc<Semaphore>,
}

impl Turns {
    fn new(changes: usize) -> Self {
        let cores = std::thread::available_parallelism().map_or(2, usize::from);
        Self { reads: Arc::new(Semaphore::new(cores)), changes: Arc::new(Semaphore::new(changes)) }
    }

    async fn take(&self, effect: Effect) -> Option<OwnedSemaphorePermit> {
        if effect == Effect::Reads { &self.reads } else { &self.changes }.clone().acquire_owned().await.ok()
    }
}

struct Space {
    store: Result<Arc<Store>>,
    turns: Turns,
}

impl Space {
    fn new(store: Result<Arc<Store>>) -> Arc<Self> {
        Arc::new(Self { store, turns: Turns::new(CHANGES_PER_SPACE) })
    }
}

/// The holder of one token or, with `--no-auth`, everybody.
pub struct Principal {
    /// Nothing with `--no-auth`.
    pub grant: Option<Grant>,
    pub toolset: Toolset,
    pub allowance: Allowance,
    pub revoked: CancellationToken,
    turns: Turns,
    space: Arc<Space>,
    gate: Weak<Gate>,
}

/// The right to run one call.
pub struct Turn {
    _running: Option<TaskTrackerToken>,
    _of_token: Option<OwnedSemaphorePermit>,
    _of_space: Option<OwnedSemaphorePermit>,
}

impl Principal {
    pub async fn take_turn(&self, effect: Effect) -> Turn {
        Turn {
            _running: self.gate.upgrade().map(|gate| gate.running.token()),
            _of_token: self.turns.take(effect).await,
            _of_space: self.space.turns.take(effect).await,
        }
    }

    /// Whether the token still holds, by the token file as it is now.
    pub fn is_valid(&self) -> bool {
        self.gate.upgrade().is_some_and(|gate| gate.refresh()) && !self.revoked.is_cancelled()
    }

    pub fn audit(&self, tool: &'static str, note_id: Option<Id>, outcome: Outcome) {
        if let Some(gate) = self.gate.upgrade() {
            gate.audit.record(self.grant.as_ref(), Subject::Call { tool, note_id }, outcome);
        }
    }
}

struct Active {
    principal: Arc<Principal>,
    last_seen: Instant,
}

#[derive(Default)]
struct State {
    /// Nothing while the token file cannot be read, which admits nobody.
    grants: Option<Grants>,
    /// Of the token file, while `grants` is known to match it.
    signature: Option<Signature>,
    /// Those seen lately, by token hash. A space stays in memory only while one of them is in it.
    active: HashMap<String, Active>,
    spaces: HashMap<String, Weak<Space>>,
}

pub struct Rules {
    /// Nothing with `--no-auth`.
    pub team: Option<Team>,
    pub models: Arc<Models>,
    pub rate: Quota,
    pub open_requests: usize,
    pub space_quota: u64,
}

pub enum Refusal {
    NoValidToken,
    TokensUnreadable,
}

pub struct Gate {
    template: Toolset,
    rules: Rules,
    pub audit: Audit,
    /// The calls in progress.
    pub running: TaskTracker,
    state: Mutex<State>,
}

impl Gate {
    pub fn new(template: Toolset, rules: Rules, audit: Audit) -> Arc<Self> {
        Arc::new(Self { template, rules, audit, running: TaskTracker::new(), state: Mutex::default() })
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Looks at the token file, so that changes apply at once. Returns whether it can be read.
    pub fn refresh(&self) -> bool {
        let Some(team) = &self.rules.team else { return true };
        let (state, signature) = (&mut *self.state(), Signature::at(&team.tokens_path()));
        if signature.is_none() || signature != state.signature {
            state.grants = team.grants().inspect_err(|error| log::debug!("{}", error.cause)).ok();
            state.signature = signature.filter(|signature| signature.is_settled() && state.grants.is_some());
            let Some(grants) = &state.grants else { return false };
            let is_revoked = |hash: &String, active: &mut Active| grants.get(hash) != active.principal.grant.as_ref();
            state.active.extract_if(is_revoked).for_each(|(_, active)| active.principal.revoked.cancel());
        }
        true
    }

    pub fn admit(self: &Arc<Self>, token: Option<&str>) -> Result<Arc<Principal>, Refusal> {
        if !self.refresh() {
            return Err(Refusal::TokensUnreadable);
        }
        let hash = team::hash(token.filter(|_| self.rules.team.is_some()).unwrap_or_default());
        let state = &mut *self.state();
        let principal = match (state.active.get(&hash), &self.rules.team) {
            (Some(active), _) => active.principal.clone(),
            (None, None) => self.principal(None, Space::new(self.template.context.store.clone())),
            (None, Some(team)) => {
                let grant = state.grants.as_ref().and_then(|grants| grants.get(&hash)).ok_or(Refusal::NoValidToken)?;
                let space =
                    state.spaces.get(&grant.space).and_then(Weak::upgrade).unwrap_or_else(|| self.open(team, grant));
                state.spaces.insert(grant.space.clone(), Arc::downgrade(&space));
                self.principal(Some(grant.clone()), space)
            }
        };
        state.active.insert(hash, Active { principal: principal.clone(), last_seen: Instant::now() });
        Ok(principal)
    }

    fn open(&self, team: &Team, grant: &Grant) -> Arc<Space> {
        let store = |path| {
            Store::new(path, Sharing::Personal, &team.data_folder, self.rules.models.clone(), Upkeep::Background)
        };
        Space::new(team.space_path(&grant.space).map(store))
    }

    fn principal(self: &Arc<Self>, grant: Option<Grant>, space: Arc<Space>) -> Arc<Principal> {
        let shared = &self.template.context;
        let member = |grant: &Grant| Caller::Member {
            name: grant.name.clone(),
            budget: shared.caller.budget().unwrap_or(limits::DEFAULT_BUDGET),
            quota: self.rules.space_quota,
        };
        let caller = grant.as_ref().map_or_else(|| shared.caller.clone(), member);
        let context = Context { caller, store: space.store.clone(), seen: Arc::default(), ..shared.clone() };
        let read_only = self.template.read_only || grant.as_ref().is_some_and(|grant| grant.read_only);
        Arc::new(Principal {
            toolset: Toolset { context, read_only, groups: self.template.groups.clone() },
            allowance: Allowance::new(grant.as_ref().map(|_| self.rules.rate), self.rules.open_requests),
            revoked: CancellationToken::new(),
            turns: Turns::new(if grant.is_some() { CHANGES_PER_TOKEN } else { CHANGES_PER_SPACE }),
            gate: Arc::downgrade(self),
            grant,
            space,
        })
    }

    /// Keeps those with a request still open, which a revocation must reach.
    pub fn forget_idle(&self, idle: Duration) {
        let mut state = self.state();
        state.active.retain(|_, active| active.last_seen.elapsed() < idle || Arc::strong_count(&active.principal) > 1);
        state.spaces.retain(|_, space| space.strong_count() > 0);
    }
}
