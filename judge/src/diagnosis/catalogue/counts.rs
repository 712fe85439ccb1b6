//! What is said about the number that a solution returns.

use super::{Advice, Kind, Why, numbers};
use crate::diagnosis::code::Construct::{Any, Queue, Recursion};
use crate::problem::Question;

const NOT_WRITTEN_YET: &str = "If the search is not written yet, `ladder hint` is a start. If it \
    is, print each word that you visit and the neighbours that you find for it.";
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

pub const ONLY_EQUAL_ENDS: Why = Why::fixed(
    Kind::AlwaysZero,
    "You find no ladder of even one step on any input tried, but you do answer when the two ends \
     are equal.",
    &[(
        Any,
        "So start with the first step: print the begin word's neighbours, and check that each \
         then gets its turn.",
    )],
);

/// For a solution that finds no ladder, but takes a step that the rules do not allow.
fn only_steps(question: Question, from: &str, to: &str, advice: Advice) -> Why {
    let fact = format!(
        "You return {} for every valid input tried, but you do step from `{from}` to `{to}`.",
        nothing(question)
    );
    Why::new(Kind::AlwaysZero, fact, advice)
}

pub fn inserts_a_letter(question: Question, from: &str, to: &str) -> Why {
    only_steps(
        question,
        from,
        to,
        &[(
            Any,
            "So you insert a letter instead of replacing one. The part after position i starts at \
         i + 1.",
        )],
    )
}

pub fn loses_a_letter(question: Question, from: &str, to: &str) -> Why {
    only_steps(
        question,
        from,
        to,
        &[(
            Any,
            "So your candidates lose a letter. Keep all that is before position i, and all from \
         i + 1 on.",
        )],
    )
}

pub fn tries_capitals(question: Question, from: &str, to: &str) -> Why {
    only_steps(question, from, to, &[(Any, "So you try capitals, and the words have none.")])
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

fn measures(kind: Kind, what: &str, others: usize, advice: Advice) -> Why {
    Why::new(kind, format!("Here and on {others} other inputs, your answer is {what}."), advice)
}

pub fn measures_farthest_word(others: usize) -> Why {
    let what = "the length of the ladder to the farthest word that can be reached";
    measures(
        Kind::WrongTarget,
        what,
        others,
        &[(Any, "Return the end word's own distance, or stop as soon as you reach it.")],
    )
}

const INDEX_OF_THE_END: Advice = &[(
    Any,
    "Check that the end word's index still points at it when you use it: adding or removing a \
     word moves those after it.",
)];

pub fn measures_word_before_end(others: usize) -> Why {
    let what = "the length of the ladder to the word that is listed just before the end word";
    measures(Kind::WrongTarget, what, others, INDEX_OF_THE_END)
}

pub fn measures_word_after_end(others: usize) -> Why {
    let what = "the length of the ladder to the word that is listed just after the end word";
    measures(Kind::WrongTarget, what, others, INDEX_OF_THE_END)
}

pub fn measures_last_word(others: usize) -> Why {
    let what = "the length of the ladder to the last word of the list";
    measures(Kind::WrongTarget, what, others, &[(Any, "The end word may be anywhere in the list.")])
}

pub fn measures_reachable_words(others: usize) -> Why {
    let what = "the number of words that can be reached";
    measures(Kind::LevelMiscounted, what, others, ONE_MORE_THAN_ITS_PARENT)
}

/// For a solution whose every length is `extra` too high.
pub fn miscounted_by(extra: i128) -> Why {
    let (amount, way) = (extra.abs(), if extra > 0 { "long" } else { "short" });
    let (kind, fact) = match extra {
        -1 => (
            Kind::CountsChanges,
            "You count changes, not words, so every ladder is one too short.".into(),
        ),
        1 => (Kind::CountsOneTooMany, "Every ladder is counted one word too long.".into()),
        _ => (Kind::CountOffset, format!("Every ladder is counted {amount} too {way}.")),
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

/// `answers` are those for plain ladders of these `lengths`, which go up by one.
pub fn plain_ladders_miscounted(lengths: &[usize], answers: &[i128]) -> Why {
    let rises = || answers.windows(2).map(|pair| pair[1].saturating_sub(pair[0]));
    let advice: Advice = if rises().all(|rise| rise == 1) {
        &[(Any, "Check where the count starts, and what you add on returning.")]
    } else if rises().all(|rise| rise == 0) {
        &[(Any, "Check that the count goes up with each step, and that you return that count.")]
    } else if rises().all(|rise| rise > 1) {
        &[(Any, "Each step adds more than one, so see how often the count goes up for a step.")]
    } else {
        &[(Any, "Each step should add one, so see where the count goes up.")]
    };
    let (lengths, answers) = (numbers(lengths), numbers(answers));
    let fact = format!("For plain ladders of {lengths} words you answer {answers}.");
    Why::new(Kind::LevelMiscounted, fact, advice)
}

pub fn every_other_length(wrong: &[usize], right: &[usize]) -> Why {
    let (wrong, right) = (numbers(wrong), numbers(right));
    let fact = format!("You are wrong on plain ladders of {wrong} words, and right on {right}.");
    Why::new(
        Kind::EveryOtherLength,
        fact,
        &[(
            Any,
            "If you search from both ends, test for a meeting after each side moves, and check what \
         each side adds to the count.",
        )],
    )
}
