//! A child process within limits, and what the judge and a driver say to each other.

mod call;
mod cancel;
mod compile_error;
mod crash;
mod driver;
mod message;
pub mod os;
pub mod prints;
pub mod protocol;
pub mod stopwatch;

pub use call::{Call, Limits, Response, Timeout};
pub use cancel::Cancel;
pub use compile_error::CompileError;
pub use crash::{Crash, CrashCause, CrashKind, CrashReport, Frame};
pub use driver::{Driver, Event, Exchange, MOST_STARTS};
pub use message::{ErrorPlace, Message};
pub use os::CPU_TIME_STEP;
pub use prints::Prints;
use problem::files::FileMessage;

/// Why a solution cannot be run any further.
#[derive(Clone, Debug)]
pub enum RunError {
    /// The solution's fault.
    CompileError(CompileError),
    /// No fault of the solution's: it gets no verdict.
    Fault(String),
    Cancelled,
}

impl RunError {
    pub fn cannot(action: &str) -> impl Fn(std::io::Error) -> Self {
        move |error| Self::Fault(format!("cannot {action}: {error}"))
    }
}

impl std::fmt::Display for RunError {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::CompileError(error) => error.fmt(formatter),
            Self::Fault(message) => formatter.write_str(message),
            Self::Cancelled => formatter.write_str("the run was cancelled"),
        }
    }
}

/// For running code of the judge's own choosing, whose faults must never reach the user.
pub fn unless_broken<T>(result: Result<T, RunError>) -> Result<Option<T>, RunError> {
    match result {
        Err(RunError::Cancelled) => Err(RunError::Cancelled),
        result => Ok(result.ok()),
    }
}

impl From<FileMessage> for RunError {
    fn from(message: FileMessage) -> Self {
        Self::Fault(message.to_string())
    }
}
