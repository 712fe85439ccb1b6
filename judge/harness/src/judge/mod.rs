//! Gives verdicts and explains them. Everything here returns values and prints nothing.

mod failure;
mod grouping;
mod plan;
mod recurrence;
mod reduced_limit;
mod run;
mod shrink;
mod summary;
pub mod timing;

pub use runner::verdict::{FailedCall, Recurrence, SMALL_LIST, Verdict};

pub use self::failure::{Failure, Rerun, Shrunk};
pub use self::plan::{Plan, Step};
pub use self::run::{CaseResult, Judge};
pub use self::summary::{Stress, Summary};
