//! Locks between processes.

use super::open_private;
use crate::{
    cancel::Cancel,
    error::{Error, IoContext, Result},
};
use std::{
    fs::{File, TryLockError},
    path::Path,
    sync::mpsc,
    time::{Duration, Instant},
};

const LOCK_TIMEOUT: Duration = Duration::from_secs(10);

/// An exclusive lock on a side file that is never deleted. The system frees it if the process dies.
pub struct Lock(#[expect(dead_code, reason = "closing the file frees the lock")] File);

impl Lock {
    pub fn wait(path: &Path) -> Result<Self> {
        Self::wait_unless(path, &Cancel::default())
    }

    pub fn wait_unless(path: &Path, cancel: &Cancel) -> Result<Self> {
        let file = open_private(path, false).cannot("open the lock", path)?;
        if try_lock(&file, path)? {
            return Ok(Self(file));
        }
        log::debug!("waiting for the lock {}", path.display());
        // Polling would let busy writers starve us. A thread queues instead, and lets go if we have given up.
        let ((sender, receiver), start) = (mpsc::sync_channel(0), Instant::now());
        std::thread::Builder::new()
            .spawn(move || sender.send(file.lock().map(|()| Self(file))))
            .cannot("lock", path)?;
        while start.elapsed() < LOCK_TIMEOUT {
            let outcome = receiver.recv_timeout(Duration::from_millis(20));
            cancel.check()?;
            if let Ok(locked) = outcome {
                return locked.cannot("lock", path);
            }
        }
        Err(Error::new(
            format!("another process has held the lock {} for {LOCK_TIMEOUT:?}", path.display()),
            "Nothing was changed. Try again, or end the stuck process.",
        ))
    }

    /// Nothing if another process has it.
    pub fn if_free(path: &Path) -> Result<Option<Self>> {
        let file = open_private(path, false).cannot("open the lock", path)?;
        Ok(try_lock(&file, path)?.then_some(Self(file)))
    }
}

fn try_lock(file: &File, path: &Path) -> Result<bool> {
    match file.try_lock() {
        Ok(()) => Ok(true),
        Err(TryLockError::WouldBlock) => Ok(false),
        Err(TryLockError::Error(error)) => Err(Error::io("lock", path, error)),
    }
}
