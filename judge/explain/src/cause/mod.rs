//! Finds the cause of a failure from the solution's answers, without reading its code.
//!
//! Each source is a plain function that runs an experiment. It gives a cause only if the solution's
//! answers confirm all that the cause says, so the order of [`SOURCES`] chooses among true causes and
//! cannot make one false. A cause never repeats what the diff already shows.

mod conditions;
mod constants;
mod endings;
mod evidence;
mod fitting;
mod ladders;
mod limits;
mod measured;
mod order;
pub mod probes;
#[cfg(test)]
mod tests;

use runner::process::RunError;
use runner::verdict::prober::within_budget;

pub use self::endings::of_crash;
use self::evidence::Found;
pub use self::evidence::{Evidence, Failure, Observation, kind_of_result};
use crate::diagnosis::Cause;

/// The first of these that finds a cause gives it.
const SOURCES: &[fn(&mut Evidence, &Failure) -> Found] = &[
    // These need no further call.
    endings::not_written,
    endings::named_by_the_error,
    endings::keeps_state,
    endings::never_returns,
    // These come before the survey, on whose long words such a solution may never finish.
    ladders::built_wrongly,
    constants::wrong_type,
    constants::ignores_the_list,
    ladders::holds_other_branches,
    ladders::longer_too,
    ladders::repeated,
    ladders::too_few,
    // These compare a wrong answer with the answers to the survey.
    endings::answers_drift,
    constants::one_answer,
    fitting::fit,
    order::counts_other_words,
    order::depth_first,
    order::longer_way_wins,
    endings::unstable,
    // These say which inputs fail, with a wrong answer or a crash.
    conditions::word_with_a_meaning,
    conditions::only_where,
    conditions::crash_on_ladders,
    conditions::only_large_inputs,
    order::order_of_the_list,
    // These are about running out of time, memory or stack.
    limits::never_ends,
    limits::too_many_paths,
    limits::prints_too_much,
    limits::quadratic,
];

pub fn find(evidence: &mut Evidence, failure: &Failure) -> Result<Option<Cause>, RunError> {
    for source in SOURCES {
        if let Some(cause) = within_budget(source(evidence, failure))?.flatten() {
            return Ok(Some(cause));
        }
    }
    Ok(None)
}
