//! How a command ends.

use crate::files::FileMessage;
use crate::process::RunError;

#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Success = 0,
    /// A solution or a case file was found wanting.
    Rejected = 1,
}

pub enum CommandError {
    /// The command could not do its job, for this reason.
    Failed(String),
    Cancelled,
}

impl From<RunError> for CommandError {
    fn from(error: RunError) -> Self {
        match error {
            RunError::Fault(message) | RunError::CompileError(message) => Self::Failed(message),
            RunError::Cancelled => Self::Cancelled,
        }
    }
}

impl From<FileMessage> for CommandError {
    fn from(message: FileMessage) -> Self {
        Self::Failed(message.to_string())
    }
}
