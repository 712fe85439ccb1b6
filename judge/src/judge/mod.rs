//! Gives verdicts and explains them. Everything here returns values and prints nothing.

mod failure;
mod plan;
pub mod prober;
mod recurrence;
mod run;
mod shrink;
mod sites;
mod summary;
pub mod timing;

pub use self::failure::{FailedCall, Failure, Recurrence, Rerun, Shrunk, Verdict};
pub use self::plan::{Plan, Step};
pub use self::run::{CaseResult, Judge};
pub use self::summary::{Stress, Summary};

/// Any sound solution answers a list this long at once.
pub const SMALL_LIST: usize = 100;
