//! What a failure shows by itself, with no further question.

use problem::{Answer, Flaw, Ladder, LadderFlaw, Question, Rules};
use runner::process::{Crash, CrashKind, Response, Timeout};
use runner::verdict::{FailedCall, Recurrence};

use super::catalogue::{Kind, Sharpness, Why, endings, ladders, limits, of_cause};
use super::code::Code;
use super::examiner::Observation;

/// Printing this much takes a good part of a time limit.
const FLOOD_BYTES: usize = 1 << 20;

/// The Why of a failure about which further questions could tell no more.
pub fn settled(failed: &FailedCall, recurrence: &Recurrence, code: &Code) -> Option<Why> {
    Some(match (recurrence, &failed.call.response) {
        (_, Response::Crash(Crash { cause: Some(cause), .. })) => {
            let (kind, message) = of_cause(cause);
            Why::new(kind, message, &[])
        }
        (Recurrence::After(_) | Recurrence::Erratic, Response::MemoryLimit) => {
            endings::MEMORY_BUILDS_UP
        }
        (Recurrence::After(earlier), _) => {
            let is_a_repeat = *earlier == [failed.case.input.clone()];
            endings::keeps_state((!is_a_repeat).then_some(earlier.len()))
        }
        (_, Response::Crash(crash)) if crash.kind == CrashKind::Exit => endings::EXITS,
        (_, Response::Crash(crash)) if crash.kind == CrashKind::WhileLoading => {
            match crash.line.is_some_and(|line| code.is_in_a_function(line)) {
                true => endings::FAILS_IN_OWN_CALL,
                false => endings::FAILS_TO_LOAD,
            }
        }
        (Recurrence::Alone, Response::TimeLimit(Timeout::Waiting)) => limits::WAITING,
        (_, Response::Returned(_)) if failed.flaw() == Some(Flaw::TooLarge) => {
            endings::answer_too_large()
        }
        _ => return None,
    })
}

/// For a call that may have run out of time only because of its prints.
pub fn flood(failed: &FailedCall) -> Option<Why> {
    let (bytes, words) = (failed.call.prints.total_bytes, failed.case.input.words.len());
    let is_flood = bytes > FLOOD_BYTES && words > runner::verdict::SMALL_LIST;
    (is_flood && matches!(failed.call.response, Response::TimeLimit(_)))
        .then(|| limits::printed_too_much(Kind::TimeLimit, bytes, words))
}

/// All that can be said when no model fits and no rule holds.
pub fn described(failure: &Observation, question: Question, rules: Rules) -> Why {
    if failure.ran_away() {
        return limits::on_this_input(kind_of_limit(failure), failure.input.words.len())
            .being(Sharpness::Vague);
    }
    match (failure.flaw(question, rules), failure.answer(), broken_ladder(failure, rules)) {
        (Some(Flaw::Shape(shape)), Some(answer), _) => {
            let why = endings::wrong_shape(question, failure.expected > 0, answer, &shape);
            // A value that is no answer to any question may have strayed from anywhere.
            if matches!(answer, Answer::Other(_)) { why.being(Sharpness::Vague) } else { why }
        }
        (_, _, Some((words, flaw))) => ladders::broken(words, flaw),
        (Some(Flaw::Ladders(diff)), ..) if failure.has_right_length() => {
            if !diff.unexpected.is_empty() {
                ladders::LONGER_LADDERS
            } else if !diff.repeated.is_empty() {
                ladders::REPEATED
            } else {
                ladders::TOO_FEW
            }
        }
        _ => compared(failure).being(Sharpness::Vague),
    }
}

/// How the length of the answer compares with the right one.
pub fn compared(failure: &Observation) -> Why {
    if failure.answer().is_none() {
        endings::CRASHES
    } else if failure.expected == 0 {
        endings::LADDER_INVENTED
    } else if failure.finds_none() {
        endings::LADDER_MISSED
    } else if failure.is_too_long() {
        endings::TOO_LONG
    } else {
        endings::TOO_SHORT
    }
}

/// The first row of words in the answer that is no ladder of any length.
pub fn broken_ladder(seen: &Observation, rules: Rules) -> Option<(&Ladder, LadderFlaw)> {
    let flaw = |words: &Ladder| LadderFlaw::of_any_length(words, &seen.input, rules);
    seen.ladders().iter().find_map(|words| Some((words, flaw(words)?)))
}

pub fn kind_of_limit(failure: &Observation) -> Kind {
    match failure.response {
        Some(Response::MemoryLimit) => Kind::MemoryLimit,
        Some(Response::Crash(_)) => Kind::StackOverflow,
        _ => Kind::TimeLimit,
    }
}
