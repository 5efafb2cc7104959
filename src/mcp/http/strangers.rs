//! Connections that have shown no token yet. Only so many stay open, so that they cannot crowd out members.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};
use tokio_util::sync::CancellationToken;

const MOST: usize = 1024;

#[derive(Default)]
struct Queue {
    /// Oldest first. Cancelling one closes its connection.
    waiting: BTreeMap<u64, CancellationToken>,
    arrivals: u64,
}

pub struct Strangers {
    queue: Mutex<Queue>,
    most: usize,
}

/// A connection's place among the strangers. It leaves when it shows a token, or closes.
pub struct Ticket {
    strangers: Arc<Strangers>,
    number: u64,
    pub evicted: CancellationToken,
}

/// Takes all the file descriptors that the system allows, and returns how many that is.
fn raise_descriptor_limit() -> Option<u64> {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let limit = getrlimit(Resource::Nofile);
        let _ = setrlimit(Resource::Nofile, Rlimit { current: limit.maximum, ..limit });
        getrlimit(Resource::Nofile).current
    }
    #[cfg(not(unix))]
    None
}

impl Strangers {
    pub fn new() -> Arc<Self> {
        let most = raise_descriptor_limit().map_or(MOST, |limit| (limit / 4).clamp(1, MOST as u64) as usize);
        Arc::new(Self { queue: Mutex::default(), most })
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Whether the next arrival will close the oldest.
    pub fn is_full(&self) -> bool {
        self.queue().waiting.len() >= self.most
    }

    pub fn arrive(self: &Arc<Self>) -> Ticket {
        if self.is_full() {
            self.evict_oldest();
        }
        let (mut queue, evicted) = (self.queue(), CancellationToken::new());
        queue.arrivals += 1;
        let number = queue.arrivals;
        queue.waiting.insert(number, evicted.clone());
        Ticket { strangers: self.clone(), number, evicted }
    }

    pub fn evict_oldest(&self) {
        self.queue().waiting.pop_first().inspect(|(_, evicted)| evicted.cancel());
    }
}

impl Ticket {
    pub fn leave(&self) {
        self.strangers.queue().waiting.remove(&self.number);
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.leave();
    }
}
