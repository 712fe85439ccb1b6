//! What is said about how a call ended, with little or no need of further questions.

use problem::text::{count, mebibytes};
use problem::{Answer, MAX_ANSWER_BYTES, Question};
use runner::process::CrashKind;

use super::{Advice, Kind, Why};
use crate::diagnosis::code::Construct::Any;

/// Leads the Why of a crash with the user's own line.
pub fn at_line(why: Why, kind: CrashKind, line: Option<usize>) -> Why {
    let lead = match (kind, line) {
        (CrashKind::StackOverflow, Some(line)) => format!("The stack runs out at line {line}."),
        (CrashKind::Exit, Some(line)) => format!("Line {line} exits."),
        (_, Some(line)) => format!("Line {line} crashes."),
        (CrashKind::Thrown | CrashKind::Signal, None) => "Your solution crashes.".into(),
        (CrashKind::StackOverflow, None) => "The stack runs out.".into(),
        (_, None) => return why,
    };
    why.led_by(&lead)
}

const FROM_THE_ERROR: Advice = &[(Any, "Start from the error above.")];

pub const ALWAYS_CRASHES: Why = Why::fixed(
    Kind::AlwaysCrashes,
    "That happens even on plain ladders of one, two and four steps, so no unusual input is to blame.",
    FROM_THE_ERROR,
);

pub const CRASHES_AT_THE_END_WORD: Why = Why::fixed(
    Kind::AlwaysCrashes,
    "That happens on every ladder tried, and on no input without one.",
    &[(Any, "So look at what you do once the end word is found.")],
);

pub const CRASHES_AFTER_ONE_STEP: Why = Why::fixed(
    Kind::Crashes,
    "That happens on plain ladders of two and four steps, but not on a single step.",
    &[(Any, "So look at what you keep for a new word, and at what its turn then expects.")],
);

pub const CRASHES: Why = Why::fixed(
    Kind::Crashes,
    "No pattern was found in the inputs on which it does.",
    &[(Any, "`ladder run --trace` shows your variables up to that point.")],
);

pub const EXITS: Why = Why::fixed(
    Kind::Exits,
    "Your solution ends the process.",
    &[(Any, "Return the answer from the function instead.")],
);

pub const FAILS_TO_LOAD: Why = Why::fixed(
    Kind::FailsToLoad,
    "The file fails as it loads, before the judge tries any input.",
    FROM_THE_ERROR,
);

pub const FAILS_IN_OWN_CALL: Why = Why::fixed(
    Kind::FailsToLoad,
    "It is inside a function that the file itself calls as it loads, before the judge tries any \
     input.",
    FROM_THE_ERROR,
);

pub const MEMORY_BUILDS_UP: Why = Why::fixed(
    Kind::KeepsState,
    "Memory builds up from call to call: this input passes alone, and runs out after other calls \
     in the same process.",
    &[(Any, "Free what each call allocates, and keep nothing in static or global collections.")],
);

const RESET_STATE: Advice =
    &[(Any, "Reset whatever outlives a call, such as a static, global or default value.")];

/// `None` stands for one earlier call with the same input.
pub fn keeps_state(earlier_calls: Option<usize>) -> Why {
    let when = earlier_calls.map_or("when it is asked a second time".into(), |calls| {
        format!("after {}", count(calls, "other call"))
    });
    let fact = format!(
        "Your solution keeps state between calls: this input passes alone, and fails {when} in \
         the same process."
    );
    Why::new(Kind::KeepsState, fact, RESET_STATE)
}

pub fn with_unsteady_answers(why: Why) -> Why {
    let fact = format!("{} Besides, one input got two different answers.", why.fact);
    Why::new(why.kind, fact, RESET_STATE)
}

pub const UNSTABLE: Why = Why::fixed(
    Kind::Unstable,
    "The same input sometimes passes and sometimes fails.",
    &[(
        Any,
        "Look for something that differs from run to run, such as the order of a hash set or map.",
    )],
);

pub fn by_chance(why: Why) -> Why {
    why.led_by("This fails only on some runs.")
}

pub fn answer_too_large() -> Why {
    let fact = format!(
        "Your answer is larger than the {} that the judge reads, and the right one is far smaller.",
        mebibytes(MAX_ANSWER_BYTES as u64)
    );
    Why::new(
        Kind::AnswerTooLarge,
        fact,
        &[(Any, "Return each shortest ladder once, and nothing else.")],
    )
}

fn kind_of_wrong_shape(question: Question) -> Kind {
    if question == Question::Length { Kind::NotAnInteger } else { Kind::WrongShape }
}

/// `shape` describes `answer`.
pub fn wrong_shape(question: Question, has_ladder: bool, answer: &Answer, shape: &str) -> Why {
    let advice: Advice = match (question, has_ladder) {
        (Question::Length, _) if !answer.ladders().is_empty() => &[(
            Any,
            "Return the number of words. If this answers a follow-up, give `--question one` or \
             `--question all`.",
        )],
        (Question::Length, false) => &[(Any, "When there is no ladder, return 0.")],
        (_, false) => &[(Any, "When there is no ladder, return an empty list.")],
        (Question::Length, true) => &[(Any, "There is a ladder here: return its number of words.")],
        (Question::One, true) => {
            &[(Any, "There is a ladder here: return one flat list of its words.")]
        }
        (Question::All, true) => {
            &[(Any, "Return each ladder as a list of its words, even if there is only one.")]
        }
    };
    let fact = format!("You return {shape} instead of {}.", question.answer_shape());
    Why::new(kind_of_wrong_shape(question), fact, advice)
}

pub fn always_wrong_shape(question: Question, shape: &str) -> Why {
    let fact = format!(
        "You return {shape} for every input tried, instead of {}.",
        question.answer_shape()
    );
    Why::new(
        kind_of_wrong_shape(question),
        fact,
        &[(Any, "Check that every way out of the function returns the answer.")],
    )
}

pub(super) const TRACE_IT: Advice =
    &[(Any, "`ladder run --trace` sets your variables beside a right search.")];

pub const LADDER_INVENTED: Why = Why::fixed(
    Kind::LadderInvented,
    "There is no ladder here, and your answer does not say so.",
    TRACE_IT,
);
pub const LADDER_MISSED: Why =
    Why::fixed(Kind::LadderMissed, "You find no ladder, but there is one.", TRACE_IT);
pub const TOO_LONG: Why =
    Why::fixed(Kind::TooLong, "Your answer is longer than the shortest ladder.", TRACE_IT);
pub const TOO_SHORT: Why =
    Why::fixed(Kind::TooShort, "Your answer is shorter than any ladder.", TRACE_IT);
