//! How a command ends, unless an error stops it.

use harness::judge::{Summary, Verdict};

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
