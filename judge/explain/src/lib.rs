//! Explains why a solution fails, and where.
//!
//! An [`Explanation`] has a cause, labels on the learner's code, and one line of help. The
//! [`Explainer`] fills it in from three kinds of evidence, each of which needs a run to back it:
//!
//! 1. `cause` runs experiments on the solution, and compares its answers with those of `known_bugs`.
//! 2. [`tracing`] records one call, and `labels` picks the steps that bear on the failure.
//! 3. `mutation` makes small changes to the code, and [`fixes`] looks for one that passes.
//!
//! The traced copy and the mutants are built together, as a `batch`. [`score`] uses the known bugs the
//! other way round, to judge a learner's cases.

mod batch;
mod cause;
mod diagnosis;
mod explainer;
mod explanation;
pub mod fixes;
mod kind;
mod known_bugs;
mod labels;
mod mutation;
mod scaling;
pub mod score;
mod stub;
#[cfg(test)]
mod test_languages;
pub mod tracing;

pub use self::diagnosis::Advice;
pub use self::explainer::{Explainer, NoTrace, Traced};
pub use self::explanation::{Explanation, Label, SearchLeft, Suspect};
pub use self::kind::{Kind, Subject};
