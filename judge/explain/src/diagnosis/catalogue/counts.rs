//! What is said about the number that a solution returns.

use problem::Question;

use super::{Advice, Kind, Why};
use crate::diagnosis::code::Construct::{Any, Queue, Recursion};

const NOT_WRITTEN_YET: &str = "If the search is not written yet, `ladder hint` is a start. If it \
    is, `ladder run --trace` shows how far it gets.";
const ONE_MORE_THAN_ITS_PARENT: Advice = &[
    (
        Queue,
        "Count once for all the words at the same distance, or put each word in the queue with \
         its own distance.",
    ),
    (Any, "Give each word a distance of its own: one more than that of the word it came from."),
];

fn nothing(question: Question) -> &'static str {
    if question == Question::Length { "0" } else { "an empty list" }
}

pub fn always_nothing(question: Question) -> Why {
    let fact = format!("You return {} for every input tried.", nothing(question));
    Why::new(Kind::AlwaysZero, fact, &[(Any, NOT_WRITTEN_YET)])
}

pub fn constant(value: i128) -> Why {
    let fact = format!("You return the constant {value} for every input tried.");
    Why::new(Kind::ConstantAnswer, fact, &[(Any, NOT_WRITTEN_YET)])
}

pub fn constant_with_end_listed(value: i128) -> Why {
    let fact =
        format!("You return the constant {value} for every input tried whose end word is listed.");
    let advice: Advice = match value {
        2 => &[(Any, "That is the answer if any two words are neighbours, so check that test.")],
        _ => &[(Any, "See which `return` gives it, and why the search does not get further.")],
    };
    Why::new(Kind::ConstantAnswer, fact, advice)
}

pub const LETTER_DIFFERENCE: Why = Why::fixed(
    Kind::LetterDifference,
    "You answer as if every word were in the list, with one step for each differing letter.",
    &[(
        Any,
        "A step must lead to a listed word, so look each candidate up: a ladder may need a \
         detour, or not exist.",
    )],
);

/// For a solution whose every length is `extra` too high.
pub fn miscounted_by(extra: i128) -> Why {
    let (amount, way) = (extra.abs(), if extra > 0 { "long" } else { "short" });
    let (kind, fact) = match extra {
        -1 => (
            Kind::CountsChanges,
            "You count changes, not words, so each ladder that you find is one too short.".into(),
        ),
        1 => (
            Kind::CountsOneTooMany,
            "Each ladder that you find is counted one word too long.".into(),
        ),
        _ => {
            (Kind::CountOffset, format!("Each ladder that you find is counted {amount} too {way}."))
        }
    };
    Why::new(
        kind,
        fact,
        &[(
            Any,
            "The begin word and the end word each count once: check where the count starts, when it \
         goes up, and what you add on returning.",
        )],
    )
}

/// The inputs with no ladder for which a solution returns one wrong value.
#[derive(Clone, Copy)]
pub enum NoLadder {
    Any,
    EndUnlisted,
    EndUnreachable,
}

/// `None` stands for a value that varies.
pub fn no_ladder_value(inputs: NoLadder, value: Option<i128>) -> Why {
    let when = match inputs {
        NoLadder::Any => "there is no ladder",
        NoLadder::EndUnlisted => "the end word is not listed",
        NoLadder::EndUnreachable => "a listed end word cannot be reached",
    };
    let value = value.map_or("a number that varies".into(), |value| value.to_string());
    let fact = format!("When {when} the answer is 0, and you return {value}.");
    Why::new(
        Kind::NoLadderValue,
        fact,
        &[(Any, "Return 0 wherever the search ends without the end word.")],
    )
}

pub const COUNTS_EVERY_WORD: Why = Why::fixed(
    Kind::LevelMiscounted,
    "Your count goes up for every word that you find or visit, and not once for each step.",
    ONE_MORE_THAN_ITS_PARENT,
);

pub const REREADS_LENGTH: Why = Why::fixed(
    Kind::LevelMiscounted,
    "You read the number of waiting words again inside a level, while it is changing.",
    &[(Any, "Take it once, before the level's loop.")],
);

pub const COUNTS_SIBLINGS: Why = Why::fixed(
    Kind::LevelMiscounted,
    "You raise a word's own distance for each new neighbour, so later neighbours seem further \
     away.",
    &[(Any, "Give each the distance plus one, and leave the distance itself alone.")],
);

pub fn counts_other_words(others: &str) -> Why {
    let fact = format!(
        "You are right without {others}. Words off the ladder add to your count, even those that \
         lead nowhere."
    );
    Why::new(
        Kind::LevelMiscounted,
        fact,
        &[
            (
                Recursion,
                "Check that each word ends up with the least distance at which it is reached.",
            ),
            (
                Any,
                "The count should go up once for each step, however many words a step can lead to.",
            ),
        ],
    )
}
