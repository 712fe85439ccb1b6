//! What is said about the words that a solution takes for neighbours.

use problem::text::series;

use super::{Advice, Kind, Why};
use crate::diagnosis::code::Construct::Any;

const LONG_WORDS: Advice = &[(
    Any,
    "Check that all the letters of a long word count: a packed or hashed key may be too small \
     for them, or a loop may stop short.",
)];

pub const LETTER_NOT_RESTORED: Why = Why::fixed(
    Kind::LetterNotRestored,
    "After trying every letter at a position, you leave the last one there.",
    &[(
        Any,
        "Restore the original letter, or start from a fresh copy of the word, before moving to \
         the next position.",
    )],
);

pub const REPLACES_WRONG_COPIES: Why = Why::fixed(
    Kind::ReplacesWrongCopies,
    "When a word repeats a letter, you replace every copy of it, or the first, instead of the one \
     at your position.",
    &[(Any, "Build the new word by position, and not by searching for the letter.")],
);

pub const IGNORES_POSITIONS: Why = Why::fixed(
    Kind::IgnoresPositions,
    "You compare which letters two words have, and not their positions, so anagrams look alike.",
    &[(Any, "Compare position by position.")],
);

pub const NO_WILDCARD: Why = Why::fixed(
    Kind::IgnoresPositions,
    "You drop a letter without marking its position, so `ab` and `ba` both become `a`.",
    &[(Any, "Put a wildcard in its place.")],
);

pub const TWO_LETTER_STEPS: Why = Why::fixed(
    Kind::TwoLetterSteps,
    "You let a step change two letters.",
    &[(
        Any,
        "Neighbours differ at exactly one position, so check the bound on your count of \
         differences.",
    )],
);

pub const ANY_TWO_WORDS: Why = Why::fixed(
    Kind::WrongNeighbours,
    "You answer as if any two words were neighbours, however many letters differ.",
    &[(Any, "Check your test for neighbours, and that the search uses it.")],
);

pub const COUNTS_MATCHES: Why = Why::fixed(
    Kind::WrongNeighbours,
    "You take words for neighbours when exactly one letter matches.",
    &[(Any, "Count the positions that differ, not those that agree.")],
);

/// `which` is "first" or "last".
pub fn letters_never_compared(which: &str) -> Why {
    let fact = format!("You never compare the {which} letters of two words.");
    Why::new(Kind::WrongNeighbours, fact, &[(Any, "Check the bounds of your comparison.")])
}

pub fn letters_never_tried(letters: &[u8]) -> Why {
    let mut names = Vec::new();
    for run in letters.chunk_by(|a, b| a + 1 == *b) {
        match run {
            [first, _, .., last] => names.push(format!("{} to {}", *first as char, *last as char)),
            _ => names.extend(run.iter().map(|&letter| char::from(letter).to_string())),
        }
    }
    let noun = if letters.len() == 1 { "letter" } else { "letters" };
    let fact = format!("You never try the {noun} {}.", series(&names, "and"));
    Why::new(
        Kind::LetterNeverTried,
        fact,
        &[(Any, "Check that your alphabet, or your loop over it, covers all 26.")],
    )
}

/// The positions that a solution leaves alone, counted from 0.
pub enum Unchanged {
    First,
    Last,
    From(usize),
    Some { letters: usize, position: usize },
}

pub fn positions_never_changed(unchanged: Unchanged) -> Why {
    let which = match unchanged {
        Unchanged::First => "the first letter of a word".into(),
        Unchanged::Last => "the last letter of a word".into(),
        Unchanged::From(1) => "any letter but the first".into(),
        Unchanged::From(position) => format!("any letter after the first {position} of a word"),
        Unchanged::Some { letters, position } => {
            format!("some positions, such as letter {} of a {letters}-letter word", position + 1)
        }
    };
    Why::new(
        Kind::PositionNeverChanged,
        format!("You never change {which}."),
        &[(
            Any,
            "Check the bounds of your loop over positions, and that a candidate keeps the word's own \
         letters on both sides of the changed one.",
        )],
    )
}

pub const ONLY_ONE_LETTER_WORDS: Why = Why::fixed(
    Kind::LadderMissed,
    "You find ladders only for words of one letter.",
    &[(
        Any,
        "Check that a word is not split into its letters where a list of words is expected, and \
         that a candidate keeps the letters on both sides of the change.",
    )],
);

pub fn only_long_words(longest_passed: usize) -> Why {
    let fact = format!("You are right on every input tried with up to {longest_passed} letters.");
    Why::new(Kind::OnlyLargeInputs, fact, LONG_WORDS)
}

pub const RIGHT_WHEN_MIRRORED: Why = Why::fixed(
    Kind::DependsOnLetters,
    "You are right once every word is written backwards, so it matters at which positions the \
     ladder changes.",
    &[(
        Any,
        "Check what the work on one position leaves behind for the next, such as a letter that is \
         not put back as it was.",
    )],
);

pub const RIGHT_WHEN_RENAMED: Why = Why::fixed(
    Kind::DependsOnLetters,
    "You are right once the letters are renamed, which changes no ladder.",
    &[(Any, "Look for a place where a letter's value, or the words' alphabetical order, counts.")],
);

pub fn word_with_a_meaning(word: &str) -> Why {
    let fact =
        format!("You are right once the letters are renamed, so that no word is spelt `{word}`.");
    Why::new(
        Kind::DependsOnLetters,
        fact,
        &[(
            Any,
            "That may be a built-in name in your language, or a marker in your code. Keep words in a \
         true set or map, and let no word stand for \"none\".",
        )],
    )
}
