//! How a command ends.

use harness::judge::{Summary, Verdict};
use problem::files::FileMessage;
use runner::process::RunError;

/// The exit status. A later one is worse.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success = 0,
    /// A solution or a case file was found wanting.
    Rejected = 1,
    CouldNotRun = 2,
}

impl Status {
    pub fn of(summary: &Summary) -> Self {
        if summary.verdict() == Verdict::Accepted { Self::Success } else { Self::Rejected }
    }
}

pub enum CommandError {
    /// The command could not do its job, for this reason.
    Failed(String),
    Cancelled,
}

impl From<RunError> for CommandError {
    fn from(error: RunError) -> Self {
        match error {
            RunError::CompileError(error) => Self::Failed(error.to_string()),
            RunError::Fault(message) => Self::Failed(message),
            RunError::Cancelled => Self::Cancelled,
        }
    }
}

impl From<FileMessage> for CommandError {
    fn from(message: FileMessage) -> Self {
        Self::Failed(message.to_string())
    }
}
