//! What is said about each known bug.

use problem::Rules;
use problem::text::series;

use super::{Neighbours, SearchBug};
use crate::Kind;
use crate::cause::Cause;

pub const BEGIN_NEED_NOT_BE_LISTED: &str =
    "It may not be in the list, so do not rely on finding it.";
const COUNT_BY_LEVEL: &str = "Count once for each level, or queue each word with its distance.";
const FOLLOW_THEM_ALL: &str = "Visit every neighbour, and do not exit that loop early.";

pub fn depth_first() -> Cause {
    Cause::new(
        Kind::DepthFirst,
        "You search depth-first, so you may reach a word by a longer path first.",
        "Use BFS: always take the oldest word in the queue.",
    )
}

pub fn greedy() -> Cause {
    Cause::new(
        Kind::OnlyMovesTowardEnd,
        "You miss ladders that step away from the end word, as a greedy search does.",
        "The shortest ladder may need a detour, so use BFS.",
    )
}

pub fn of_search(bug: SearchBug) -> Cause {
    let (kind, text, help) = match bug {
        SearchBug::DepthFirst => return depth_first(),
        SearchBug::Greedy => return greedy(),
        SearchBug::AlphabeticalOrder => (
            Kind::WrongOrder,
            "You visit words in alphabetical order, so you may reach a word by a longer path first.",
            "Visit them in order of distance.",
        ),
        SearchBug::TwoWayByWord => (
            Kind::TwoWayByWord,
            "Your two-way search changes sides after a single word, so the first ladder found may \
             not be shortest.",
            "Finish a whole level before you change sides.",
        ),
        SearchBug::OverwritesFirstVisit => (
            Kind::OverwritesFirstVisit,
            "A longer path overwrites a word's distance or parent while it is still in the queue.",
            "Keep the first distance that a word gets.",
        ),
        SearchBug::FirstNeighbourOnly => (
            Kind::NeighbourDropped,
            "You follow only one new neighbour of each word.",
            FOLLOW_THEM_ALL,
        ),
        SearchBug::FirstAtEachPosition => (
            Kind::NeighbourDropped,
            "You follow only one new neighbour at each position, though several letters may work there.",
            FOLLOW_THEM_ALL,
        ),
        SearchBug::LastOfEachBucket => (
            Kind::NeighbourDropped,
            "Of the words that share a wildcard pattern, you keep only the last.",
            "Keep a list for each pattern, and add to it.",
        ),
        SearchBug::StopsAtDeadEnd => (
            Kind::StopsEarly,
            "You give up at the first word that has no new neighbour, though others are still queued.",
            "Give up only when there is no word left to visit.",
        ),
        SearchBug::RemovesWhileIterating => (
            Kind::RemovesWhileIterating,
            "You remove words from a list while you loop over it, which skips the next word.",
            "Loop over a copy, or mark the words instead.",
        ),
        SearchBug::CountsEveryWord => (
            Kind::LevelMiscounted,
            "Your count goes up for every word that you find or visit, instead of once per step.",
            COUNT_BY_LEVEL,
        ),
        SearchBug::RereadsLength => (
            Kind::LevelMiscounted,
            "You read the queue's length again inside a level, while it is changing.",
            "Read it once, before the loop over the level.",
        ),
        SearchBug::CountsSiblings => (
            Kind::LevelMiscounted,
            "You increment a word's distance for each new neighbour, so later ones seem further away.",
            "Give each neighbour distance + 1, without changing the original.",
        ),
    };
    Cause::new(kind, text, help)
}

/// `None` for the right idea of neighbours.
pub fn of_neighbours(idea: Neighbours) -> Option<Cause> {
    let (kind, text, help) = match idea {
        Neighbours::Right => return None,
        Neighbours::TowardEnd { .. } => return Some(greedy()),
        Neighbours::WithoutLetters(_) => {
            return Some(letters_never_tried(&idea.letters_left_out()));
        }
        Neighbours::WithoutPositions(_) => return Some(positions_never_changed(idea)),
        Neighbours::UpToTwoLettersApart => (
            Kind::TwoLetterSteps,
            "You let a step change two letters.",
            "Neighbours differ at exactly one position.",
        ),
        Neighbours::AnyTwoWords => (
            Kind::WrongNeighbours,
            "You answer as if any two words were neighbours, however many letters differ.",
            "Check your test for neighbours, and that the search uses it.",
        ),
        Neighbours::OneLetterMatches => (
            Kind::WrongNeighbours,
            "You treat words as neighbours when exactly one letter matches.",
            "Count the positions that differ, not those that match.",
        ),
        Neighbours::NoWildcard => (
            Kind::IgnoresPositions,
            "You drop a letter without marking its position, so `ab` and `ba` both become `a`.",
            "Put a wildcard in its place.",
        ),
        Neighbours::FirstLetterNotCompared { .. } => (
            Kind::WrongNeighbours,
            "You never compare the first letters of two words.",
            "Check the bounds of your comparison.",
        ),
        Neighbours::LastLetterNotCompared { .. } => (
            Kind::WrongNeighbours,
            "You never compare the last letters of two words.",
            "Check the bounds of your comparison.",
        ),
        Neighbours::Unordered { .. } => (
            Kind::IgnoresPositions,
            "You compare two words' letters, but ignore their positions.",
            "Compare them position by position.",
        ),
        Neighbours::LetterNotRestored { .. } => (
            Kind::LetterNotRestored,
            "After you try every letter at a position, you leave the last one there.",
            "Restore the original letter before the next position.",
        ),
        Neighbours::ReplacesInCandidate(_) | Neighbours::ReplacesInPattern(_) => (
            Kind::ReplacesWrongCopies,
            "When a word repeats a letter, you replace every copy of it, or the first, instead of \
             the one at your position.",
            "Build the new word by index, not by searching for the letter.",
        ),
    };
    Some(Cause::new(kind, text, help))
}

fn letters_never_tried(letters: &[u8]) -> Cause {
    let mut names = Vec::new();
    for run in letters.chunk_by(|a, b| a + 1 == *b) {
        match run {
            [first, _, .., last] => names.push(format!("{} to {}", *first as char, *last as char)),
            _ => names.extend(run.iter().map(|&letter| char::from(letter).to_string())),
        }
    }
    let noun = if letters.len() == 1 { "letter" } else { "letters" };
    let text = format!("You never try the {noun} {}.", series(&names, "and"));
    Cause::new(Kind::LetterNeverTried, text, "Check that your loop covers all 26 letters.")
}

fn positions_never_changed(idea: Neighbours) -> Cause {
    let (shortest, first) = idea.positions_left_out().next().unwrap_or((1, 0));
    if idea.leaves_out_exactly(|letters, _| letters > 1) {
        return Cause::new(
            Kind::LadderMissed,
            "You find ladders only for words of one letter.",
            "Check that a word is not split into its letters by mistake.",
        );
    }
    let which = if idea.leaves_out_exactly(|_, at| at == 0) {
        "the first letter of a word".into()
    } else if idea.leaves_out_exactly(|letters, at| at + 1 == letters) {
        "the last letter of a word".into()
    } else if idea.leaves_out_exactly(|_, at| at >= 1) {
        "any letter but the first".into()
    } else if idea.leaves_out_exactly(|_, at| at >= first) {
        format!("any letter after the first {first} of a word")
    } else {
        format!("some positions, such as letter {} of a {shortest}-letter word", first + 1)
    };
    let help = "Check your loop over positions, and how you build the new word.";
    Cause::new(Kind::PositionNeverChanged, format!("You never change {which}."), help)
}

/// For a solution that follows the other rules than `rules`.
pub fn other_rules(rules: Rules) -> Cause {
    match rules {
        Rules::LeetCode => Cause::new(
            Kind::EndNotChecked,
            "You accept an end word that is not in the list.",
            "Check that first. For LintCode's rules, pass `--rules lintcode`.",
        ),
        Rules::LintCode => Cause::new(
            Kind::EndRequired,
            "You need the end word to be in the list, but LintCode's rules do not require it.",
            "Add it first. For LeetCode's rules, pass `--rules leetcode`.",
        ),
    }
}

pub fn begin_required() -> Cause {
    let text = "You find a ladder only when the begin word is in the list.";
    Cause::new(Kind::BeginRequired, text, BEGIN_NEED_NOT_BE_LISTED)
}

/// For a solution that finds no ladder of more than `longest` words.
pub fn stops_after(longest: usize) -> Cause {
    if longest <= 2 {
        return Cause::new(
            Kind::StopsEarly,
            "You find no ladder of more than one step, as if the search stops after the first word.",
            "Check that each new word is visited.",
        );
    }
    let kind = if longest > 5 { Kind::OnlyLargeInputs } else { Kind::StopsEarly };
    let text = format!("You find a ladder of {longest} words, but none of the longer ones tried.");
    Cause::new(kind, text, "Look for a limit on the depth of the search.")
}

/// For a solution whose every length is `extra` too high.
pub fn miscounted_by(extra: i128) -> Cause {
    let way = if extra > 0 { "long" } else { "short" };
    let (kind, text) = match extra {
        -1 => (
            Kind::CountsChanges,
            "You count changes, not words, so every ladder is one too short.".into(),
        ),
        1 => (Kind::CountsOneTooMany, "You count every ladder one word too long.".into()),
        _ => (Kind::CountOffset, format!("You count every ladder {} too {way}.", extra.abs())),
    };
    Cause::new(kind, text, "The begin word and the end word each count once.")
}

/// `when` says which inputs have no ladder, and `value` is `None` if it varies.
pub fn no_ladder_value(when: &str, value: Option<i128>) -> Cause {
    let value = value.map_or("a number that varies".into(), |value| value.to_string());
    let text = format!("You return {value} when {when}.");
    Cause::new(Kind::NoLadderValue, text, "Return 0 wherever the search ends without the end word.")
}

/// For a solution with two bugs. The help is for the first.
pub fn both(first: Cause, second: &Cause) -> Cause {
    let (initial, rest) = second.text.split_at(1);
    Cause { text: format!("{} Also, {}{rest}", first.text, initial.to_lowercase()), ..first }
}
