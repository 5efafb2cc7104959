//! Telling work that nobody wants its result any more.

use crate::error::{Error, Kind, Result};
use std::sync::Arc;

/// Long work asks this now and then. The default is never cancelled.
#[derive(Clone, Default)]
pub struct Cancel(Option<Arc<dyn Fn() -> bool + Send + Sync>>);

impl Cancel {
    pub fn when(is_cancelled: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(is_cancelled)))
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.as_ref().is_some_and(|is_cancelled| is_cancelled())
    }

    pub fn check(&self) -> Result<()> {
        if self.is_cancelled() {
            return Err(Error {
                kind: Kind::Cancelled,
                ..Error::new("the call was cancelled", "Nothing was changed.")
            });
        }
        Ok(())
    }
}
