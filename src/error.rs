//! The one error type: a cause, and what to do next.

use std::{fmt, io, path::Path, sync::Arc};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// The call itself is malformed.
    Usage,
    /// Another program changed a file in mid-call; trying again can succeed.
    Raced,
    Cancelled,
    Failure,
}

#[derive(Debug, Clone)]
pub struct Error {
    pub kind: Kind,
    /// The parameter at fault, in camelCase. Each front end spells it its own way.
    pub field: Option<&'static str>,
    pub cause: String,
    /// Tools and parameters in backticks are respelled for the terminal.
    pub hint: String,
    /// What the system or a library reported.
    pub source: Option<Arc<dyn std::error::Error + Send + Sync>>,
}

impl Error {
    pub fn new(cause: impl Into<String>, hint: impl Into<String>) -> Self {
        Self { kind: Kind::Failure, field: None, cause: cause.into(), hint: hint.into(), source: None }
    }

    pub fn caused_by(self, source: impl std::error::Error + Send + Sync + 'static) -> Self {
        Self { source: Some(Arc::new(source)), ..self }
    }

    /// What a log may say of it. The cause can quote a note or a file, and so can a parser's own error.
    pub fn diagnosis(&self) -> String {
        let system = self.source.as_ref().and_then(|source| source.downcast_ref::<io::Error>());
        system.map_or_else(|| format!("{:?}", self.kind).to_lowercase(), |source| format!("{}: {source:?}", self.cause))
    }

    pub fn usage(field: &'static str, cause: impl Into<String>, hint: impl Into<String>) -> Self {
        Self { kind: Kind::Usage, field: Some(field), ..Self::new(cause, hint) }
    }

    pub fn raced(path: &Path) -> Self {
        let cause = format!("another program keeps changing {}", path.display());
        Self { kind: Kind::Raced, ..Self::new(cause, "Try again when it has finished.") }
    }

    pub fn io(action: &str, path: &Path, error: io::Error) -> Self {
        use io::ErrorKind::*;
        let (reason, hint) = match error.kind() {
            _ if is_in_use(&error) => ("it is in use by another program".into(), "Close it there, and try again."),
            NotFound => ("not found".into(), "Check the path."),
            PermissionDenied => ("permission denied".into(), "Check the permissions of the file and its folder."),
            StorageFull | QuotaExceeded => ("the disk is full".into(), "Free some space and try again."),
            ReadOnlyFilesystem => ("the file system is read-only".into(), "Use a writable location."),
            CrossesDevices => ("it would cross to another file system".into(), "Copy it there, and then delete it."),
            NotADirectory => ("a part of the path is not a folder".into(), "Check the path."),
            _ => (error.to_string(), "Fix that and try again."),
        };
        Self::new(format!("cannot {action} {}: {reason}", path.display()), hint).caused_by(error)
    }

    /// Says where in a user's file the error arose.
    pub fn at(mut self, place: impl fmt::Display) -> Self {
        self.cause = format!("{place}: {}", self.cause);
        Self { kind: Kind::Failure, field: None, ..self }
    }
}

/// Windows' sharing violation, lock violation and open mapping.
pub fn is_in_use(error: &io::Error) -> bool {
    cfg!(windows) && matches!(error.raw_os_error(), Some(32 | 33 | 1224))
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(field) = self.field {
            write!(f, "`{field}`: ")?;
        }
        write!(f, "{}\n{}", self.cause, self.hint)
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.source.as_deref().map(|source| source as _)
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::new(format!("cannot write the result as JSON: {error}"), "Ask for it as text.").caused_by(error)
    }
}

pub trait IoContext<T> {
    /// Turns an I/O error into "cannot ACTION PATH: REASON".
    fn cannot(self, action: &str, path: &Path) -> Result<T>;
}

impl<T> IoContext<T> for io::Result<T> {
    fn cannot(self, action: &str, path: &Path) -> Result<T> {
        self.map_err(|error| Error::io(action, path, error))
    }
}

/// Repeats `attempt` a few times while it loses a race with a program that takes no lock.
pub fn retry_races<T>(mut attempt: impl FnMut() -> Result<T>) -> Result<T> {
    for _ in 0..20 {
        match attempt() {
            Err(error) if error.kind == Kind::Raced => {}
            result => return result,
        }
    }
    attempt()
}
