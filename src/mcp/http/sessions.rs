//! Whose each HTTP session is.

use crate::team::Grant;
use rmcp::transport::streamable_http_server::session::{SessionManager, local::LocalSessionManager};
use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

pub struct Sessions {
    pub manager: Arc<LocalSessionManager>,
    owners: Mutex<HashMap<String, Option<Grant>>>,
    most_per_owner: usize,
}

impl Sessions {
    pub fn new(idle: Duration, most_per_owner: usize) -> Self {
        let mut manager = LocalSessionManager::default();
        manager.session_config.keep_alive = Some(idle);
        manager.session_config.sse_retry = None;
        // Replies are not replayed, so none need be kept.
        manager.session_config.completed_cache_ttl = Duration::ZERO;
        Self { manager: Arc::new(manager), owners: Mutex::default(), most_per_owner }
    }

    fn owners(&self) -> MutexGuard<'_, HashMap<String, Option<Grant>>> {
        self.owners.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn belongs_to(&self, session: &str, owner: &Option<Grant>) -> bool {
        self.owners().get(session) == Some(owner)
    }

    pub async fn forget_closed(&self) {
        let open = self.manager.sessions.read().await;
        self.owners().retain(|session, _| open.contains_key(session.as_str()));
    }

    /// Records a new session, or ends it if its owner has too many.
    pub async fn claim(&self, session: &str, owner: &Option<Grant>) -> bool {
        let is_full =
            |owners: &HashMap<_, _>| owners.values().filter(|other| *other == owner).count() >= self.most_per_owner;
        if is_full(&self.owners()) {
            self.forget_closed().await;
        }
        let is_claimed = {
            let mut owners = self.owners();
            !is_full(&owners) && owners.insert(session.to_owned(), owner.clone()).is_none()
        };
        if !is_claimed {
            let _ = self.manager.close_session(&session.into()).await;
        }
        is_claimed
    }
}
