//! One token's share of the server: its rate, its open requests, and the memory that they take.

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter, clock::Clock};
use std::{sync::Arc, time::Duration};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// The bytes of one token's requests, from their first byte until they are answered.
const BYTES_AT_ONCE: usize = 32 << 20;

pub struct Allowance {
    rate: Option<DefaultDirectRateLimiter>,
    requests: Arc<Semaphore>,
    bytes: Arc<Semaphore>,
}

/// Bytes that count against an allowance until this is dropped.
pub struct Charge(OwnedSemaphorePermit);

impl Charge {
    /// Raises the charge to `total`, if the allowance has that much left.
    pub fn raise_to(&mut self, total: usize) -> bool {
        let more = total.saturating_sub(self.0.num_permits()) as u32;
        self.0.semaphore().clone().try_acquire_many_owned(more).map(|permit| self.0.merge(permit)).is_ok()
    }
}

impl Allowance {
    pub fn new(rate: Option<Quota>, open_requests: usize) -> Self {
        Self {
            rate: rate.map(RateLimiter::direct),
            requests: Arc::new(Semaphore::new(open_requests.min(Semaphore::MAX_PERMITS))),
            bytes: Arc::new(Semaphore::new(BYTES_AT_ONCE)),
        }
    }

    /// How long to wait, if the token is over its rate.
    pub fn must_wait(&self) -> Option<Duration> {
        let rate = self.rate.as_ref()?;
        rate.check().err().map(|until| until.wait_time_from(rate.clock().now()))
    }

    pub fn open_request(&self) -> Option<OwnedSemaphorePermit> {
        self.requests.clone().try_acquire_owned().ok()
    }

    pub fn charge(&self, bytes: usize) -> Option<Charge> {
        self.bytes.clone().try_acquire_many_owned(bytes as u32).ok().map(Charge)
    }
}
