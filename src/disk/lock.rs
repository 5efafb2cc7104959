//! Locks between processes.

use super::open_private;
use crate::error::{Error, IoContext, Result};
use std::{
    fs::{File, TryLockError},
    path::Path,
    sync::mpsc,
    time::Duration,
};

const LOCK_TIMEOUT: Duration = Duration::from_secs(10);

/// An exclusive lock on a side file that is never deleted. The system frees it if the process dies.
pub struct Lock(#[expect(dead_code, reason = "closing the file frees the lock")] File);

impl Lock {
    pub fn wait(path: &Path) -> Result<Self> {
        Self::within(path, LOCK_TIMEOUT)?.ok_or_else(|| {
            Error::new(
                format!("another process has held the lock {} for {LOCK_TIMEOUT:?}", path.display()),
                "Nothing was changed. Try again, or end the stuck process.",
            )
        })
    }

    pub fn if_free(path: &Path) -> Option<Self> {
        Self::within(path, Duration::ZERO).ok().flatten()
    }

    /// Nothing if another process keeps it for longer.
    pub fn within(path: &Path, timeout: Duration) -> Result<Option<Self>> {
        let file = open_private(path, false).cannot("open the lock", path)?;
        match file.try_lock() {
            Ok(()) => return Ok(Some(Self(file))),
            Err(TryLockError::Error(error)) => return Err(Error::io("lock", path, &error)),
            Err(TryLockError::WouldBlock) if timeout.is_zero() => return Ok(None),
            Err(TryLockError::WouldBlock) => {}
        }
        // Polling would let busy writers starve us. A thread queues instead, and lets go if we have given up.
        let (sender, receiver) = mpsc::sync_channel(0);
        std::thread::Builder::new()
            .spawn(move || sender.send(file.lock().map(|()| Self(file))))
            .cannot("lock", path)?;
        receiver.recv_timeout(timeout).ok().transpose().cannot("lock", path)
    }
}
