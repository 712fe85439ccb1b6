//! Causes that show in how a call ended, or in its ending differently from one call to the next.

use problem::text::{count, mebibytes, one_line};
use problem::{Flaw, MAX_ANSWER_BYTES};
use runner::process::{CrashCause, CrashKind, Response, Timeout};
use runner::verdict::{Recurrence, SMALL_LIST};

use super::evidence::{Evidence, Failure, Found, Observation, kind_of_result};
use super::probes::bare_ladder;
use crate::Kind;
use crate::diagnosis::Cause;

/// How often a small failure is tried again. An input that passes one time in four is then hardly
/// ever missed, so such a solution gets the same cause on every run.
const REPEATS: usize = 32;
/// What `todo!()`, `unimplemented!()` and their like say.
const PLACEHOLDERS: [&str; 3] = ["not yet implemented", "not implemented", "NotImplementedError"];
const RESET_STATE: &str = "Reset state that outlives a call: statics, globals, defaults.";

pub fn not_written(evidence: &mut Evidence, failure: &Failure) -> Found {
    let finds_nothing = |seen: &Observation| seen.length == Some(0);
    let is_not_written = match &failure.seen.response {
        Some(Response::Crash(crash)) => PLACEHOLDERS.iter().any(|it| crash.headline.contains(it)),
        _ => {
            failure.is_a_stub
                && finds_nothing(&failure.seen)
                && evidence.on_each([bare_ladder(2), bare_ladder(5)], finds_nothing)?
        }
    };
    Ok(is_not_written.then(|| {
        let help = "Stuck? Run `ladder hint` (counts as help).";
        Cause::new(Kind::NotWritten, "The solution is not written yet.", help)
    }))
}

pub fn named_by_the_error(_: &mut Evidence, failure: &Failure) -> Found {
    let Some(Response::Crash(crash)) = &failure.seen.response else { return Ok(None) };
    Ok(crash.cause.as_ref().map(of_crash))
}

pub fn keeps_state(_: &mut Evidence, Failure { seen, recurrence, .. }: &Failure) -> Found {
    if *recurrence != Recurrence::Alone && seen.response == Some(Response::MemoryLimit) {
        return Ok(Some(Cause::new(
            Kind::KeepsState,
            "Memory builds up from call to call. This input passes alone, and runs out of memory \
             after other calls in the same process.",
            "Free what each call allocates, and keep nothing in a global.",
        )));
    }
    let Recurrence::After(earlier) = recurrence else { return Ok(None) };
    let when = match *earlier == [seen.input().clone()] {
        true => "when it is run a second time".into(),
        false => format!("after {}", count(earlier.len(), "other call")),
    };
    let text = format!(
        "Your solution keeps state between calls. This input passes alone, and fails {when} in the \
         same process."
    );
    Ok(Some(Cause::new(Kind::KeepsState, text, RESET_STATE)))
}

pub fn never_returns(_: &mut Evidence, Failure { seen, recurrence, .. }: &Failure) -> Found {
    Ok(Some(match &seen.response {
        Some(Response::Crash(crash)) if crash.kind == CrashKind::Exit => Cause::new(
            Kind::Exits,
            "Your solution ends the process.",
            "Return the answer from the function instead.",
        ),
        Some(Response::Crash(crash)) if crash.kind == CrashKind::WhileLoading => Cause::new(
            Kind::FailsToLoad,
            "The file fails as it loads, before the judge tries any input.",
            "Look at the top-level code, and at the calls that it makes.",
        ),
        Some(Response::TimeLimit(Timeout::Waiting)) if *recurrence == Recurrence::Alone => {
            Cause::new(
                Kind::TimeLimit,
                "Your solution was waiting, not computing.",
                "Look for a call that blocks: a sleep, a lock or a read.",
            )
        }
        _ if seen.flaw() == Some(Flaw::TooLarge) => Cause::new(
            Kind::AnswerTooLarge,
            format!(
                "Your answer is over {}, and the right one is far smaller.",
                mebibytes(MAX_ANSWER_BYTES as u64)
            ),
            "Check that you return nothing more than the question asks for.",
        ),
        _ => return Ok(None),
    }))
}

/// Takes the survey, whose answers mean nothing if one call spoils the next.
pub fn answers_drift(evidence: &mut Evidence, failure: &Failure) -> Found {
    if !failure.is_a_wrong_answer() {
        return Ok(None);
    }
    let inputs = [2, 4].map(bare_ladder);
    let before = [evidence.ask(&inputs[0])?.length, evidence.ask(&inputs[1])?.length];
    evidence.survey(failure)?;
    let after = [evidence.ask_again(&inputs[0])?.length, evidence.ask_again(&inputs[1])?.length];
    let has_drifted = before != after && !before.contains(&None) && !after.contains(&None);
    let kind = kind_of_result(&failure.seen);
    let text = "Your solution gave two different answers to one input.";
    Ok(has_drifted.then(|| Cause::new(kind, text, RESET_STATE)))
}

pub fn unstable(evidence: &mut Evidence, failure: &Failure) -> Found {
    let input = failure.seen.input();
    let mut has_passed = failure.recurrence == Recurrence::Erratic;
    if failure.is_a_wrong_answer() && input.words.len() <= SMALL_LIST {
        for _ in 0..REPEATS {
            has_passed = has_passed || evidence.ask_again(input)?.is_right;
        }
    }
    Ok(has_passed.then(|| {
        Cause::new(
            Kind::Unstable,
            "The same input sometimes passes and sometimes fails.",
            "Look for what differs between runs, such as a hash set's order.",
        )
    }))
}

/// The cause of a crash whose error tells it.
pub fn of_crash(cause: &CrashCause) -> Cause {
    let (kind, text, help) = match cause {
        CrashCause::UseAfterFree => (
            Kind::UseAfterFree,
            "You use a dangling reference, pointer or iterator.",
            "Copy the value before a pop, an erase or a push can move it.",
        ),
        CrashCause::UseAfterPop => (
            Kind::UseAfterFree,
            "You use an element that its container has destroyed.",
            "A pop invalidates `front()` and `top()`. Copy the value first.",
        ),
        CrashCause::UseAfterScope => (
            Kind::UseAfterFree,
            "You use a reference, pointer or `string_view` to a local or temporary value that no \
             longer exists.",
            "Keep a copy instead.",
        ),
        CrashCause::OutsideElements => (
            Kind::OutOfBounds,
            "You access an element that does not exist. It was either popped or erased after you \
             took a reference to it, or it is past the end.",
            "Copy an element before you remove it, and check each index.",
        ),
        CrashCause::OutsideArray | CrashCause::IndexOutOfRange => (
            Kind::OutOfBounds,
            "You access an array, container or string out of bounds.",
            "Check the index or iterator against the size.",
        ),
        CrashCause::EmptyContainer => (
            Kind::EmptyContainer,
            "You read or pop an element of an empty container.",
            "Check `empty()` first.",
        ),
        CrashCause::SignedOverflow => (
            Kind::IntegerOverflow,
            "Your arithmetic overflows a signed integer.",
            "Use a wider type, or avoid adding to values like `INT_MAX`.",
        ),
        CrashCause::DivisionByZero => (
            Kind::DivisionByZero,
            "You divide, or take a remainder, by zero.",
            "Check the divisor first.",
        ),
        CrashCause::BadDelete => (
            Kind::BadDelete,
            "You free memory twice, or not in the way that it was allocated.",
            "Free it once, with `delete` for `new` and `delete[]` for `new[]`.",
        ),
        CrashCause::BadAddress => (
            Kind::BadAddress,
            "You use an invalid pointer, iterator or index.",
            "Check for null, and for the `end()` that a failed `find()` gives.",
        ),
        CrashCause::ChangedWhileIterating => (
            Kind::ChangedWhileIterating,
            "You change a collection while a loop or a `subList` is still using it.",
            "Work on a copy, or make the change afterwards.",
        ),
        CrashCause::Breakpoint => (
            Kind::Breakpoint,
            "A breakpoint needs a terminal, which a judged solution does not have.",
            "Remove it, or stop there with `ladder run FILE --debug`.",
        ),
        CrashCause::ListUsedAsSet => (
            Kind::LanguageTrap,
            "LeetCode passes the words as a list, and you use that list as a set.",
            "Make a set from it first.",
        ),
        CrashCause::Misuse => (
            Kind::Misuse,
            "You use a name or a value in an unsupported way.",
            "Check how it is spelled, and how it was defined.",
        ),
        CrashCause::UndefinedName(name) => {
            let text = format!("`{}` is not defined there.", one_line(name));
            return Cause::new(Kind::UndefinedName, text, "Define it, or check its spelling.");
        }
        CrashCause::CheckedOverflow { operation } => {
            let text =
                "The arithmetic overflows. LeetCode does not check, and would wrap silently.";
            let help = match *operation {
                "sub" => {
                    "Check before subtracting, or use `wrapping_sub` if it should wrap.".into()
                }
                _ => format!("Use a wider type, or `wrapping_{operation}` if it should wrap."),
            };
            return Cause::new(Kind::ArithmeticOverflow, text, help);
        }
        CrashCause::OutsideMarkers { name, line } => {
            let text = format!(
                "`{name}` on line {line} is outside the plug-in's markers, so it is not submitted."
            );
            return Cause::new(Kind::OutsideMarkers, text, "Move it inside them.");
        }
    };
    Cause::new(kind, text, help)
}
