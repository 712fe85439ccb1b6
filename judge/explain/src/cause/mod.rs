//! Finds the cause of a failure from the solution's answers, without reading its code.
//!
//! Each source is a plain function that runs an experiment. It gives a cause only if the solution's
//! answers confirm all that the cause says, so the order of [`SOURCES`] chooses among true causes and
//! cannot make one false. A cause never repeats what the diff already shows.

mod conditions;
mod constants;
mod endings;
mod evidence;
mod ladders;
mod limits;
mod order;
pub mod probes;
#[cfg(test)]
mod tests;

use problem::Flaw;
use runner::process::{Response, RunError};
use runner::verdict::prober::{Stop, within_budget};

pub use self::endings::of_crash;
pub use self::evidence::{Evidence, Failure, Observation, Symptom};
pub use self::limits::is_quadratic;
use crate::{Kind, known_bugs};

#[derive(Clone, Debug, PartialEq)]
pub struct Cause {
    pub kind: Kind,
    pub text: String,
    /// One line on what to do about it.
    pub help: String,
}

impl Cause {
    pub fn new(kind: Kind, text: impl Into<String>, help: impl Into<String>) -> Self {
        Self { kind, text: text.into(), help: help.into() }
    }
}

/// What a source finds. It finds nothing if its experiment does not fit in the budget.
pub type Found = Result<Option<Cause>, Stop>;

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
    known_bugs::fit,
    order::greedy,
    order::counts_other_words,
    order::depth_first,
    order::longer_way_wins,
    endings::unstable,
    // These say which inputs fail, with a wrong answer or a crash.
    conditions::word_with_a_meaning,
    conditions::other_rules,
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

/// The kind of a failure with no known cause, which says only how the result is wrong.
pub fn kind_of_result(seen: &Observation) -> Kind {
    match (&seen.response, seen.flaw()) {
        (Some(Response::TimeLimit(_)), _) => Kind::TimeLimit,
        (Some(Response::MemoryLimit), _) => Kind::MemoryLimit,
        (Some(Response::Crash(_)), _) if seen.ran_away() => Kind::StackOverflow,
        (Some(Response::Crash(_)), _) => Kind::Crashes,
        _ if seen.broken_ladder().is_some() => Kind::LadderBroken,
        (_, Some(Flaw::Ladders(diff))) if seen.has_right_length() => {
            if !diff.unexpected.is_empty() {
                Kind::PastLastLevel
            } else if !diff.repeated.is_empty() {
                Kind::LaddersRepeated
            } else {
                Kind::LaddersMissing
            }
        }
        _ if seen.case.expected == 0 => Kind::LadderInvented,
        _ if seen.finds_none() => Kind::LadderMissed,
        _ if seen.is_too_long() => Kind::TooLong,
        _ => Kind::TooShort,
    }
}
