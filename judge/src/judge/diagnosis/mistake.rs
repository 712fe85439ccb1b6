//! The mistakes that have models, and what to tell a learner about each.

use super::Explanation;
use crate::problem::Rules;
use crate::text::series;

#[derive(Clone, PartialEq)]
pub enum Mistake {
    AlwaysZero,
    CountsChanges,
    CountsOneTooMany,
    /// What it returns for no ladder, if that is always the same.
    NoLadderValue(Option<i128>),
    /// It is right under these rules.
    OtherRules(Rules),
    BeginRequired,
    LettersNeverTried(Vec<u8>),
    /// Says which, such as "the last letter".
    PositionNeverChanged(String),
    LetterNotRestored,
    ReplacesWrongCopies,
    LevelPerWord,
    RereadsQueueLength,
    RemovesWhileIterating,
    DepthFirst,
    OnlyMovesTowardEnd,
    LetterDifference,
    TwoWayByWord,
    IgnoresPositions,
    PatternWithoutWildcard,
    TwoLetterSteps,
}

impl Mistake {
    pub fn diagnosis(&self) -> Explanation {
        let new = Explanation::new;
        match self {
            Self::AlwaysZero => new("always-zero", "You return 0 for every input. If the search is not written yet, `ladder hint` is a start; if it is, check what stops its first step or its test for the end word.".into()),
            Self::CountsChanges => new("counts-changes", "You count changes; the problem counts words. A ladder includes the begin word, so start counting at 1.".into()),
            Self::CountsOneTooMany => new("counts-one-too-many", "Every ladder that you find is counted one word too long. Count the begin word and the end word once each.".into()),
            Self::NoLadderValue(value) => {
                let value = value.map_or("something else, such as the last depth reached".into(), |value| value.to_string());
                new("no-ladder-value", format!("When there is no ladder the answer is 0, and you return {value}. Return 0 wherever the search ends without the end word."))
            }
            Self::OtherRules(Rules::LintCode) => new("end-not-checked", "You accept an end word that is not in the list; check that it is listed before you compare with it. This is right under LintCode's rules, so if those are what you meant, try `--rules lintcode`.".into()),
            Self::OtherRules(Rules::LeetCode) => new("end-required", "You need the end word to be in the list, and LintCode does not. This is right under LeetCode's rules, so if those are what you meant, try `--rules leetcode`.".into()),
            Self::BeginRequired => new("begin-required", "You find a ladder only when the begin word is in the list. It need not be there, so start from it either way.".into()),
            Self::LettersNeverTried(letters) => {
                let names: Vec<String> = letters.iter().map(|&letter| char::from(letter).into()).collect();
                let noun = if names.len() == 1 { "letter" } else { "letters" };
                new("letter-never-tried", format!("You never try the {noun} {}. Check that your alphabet, or your loop over it, covers all 26.", series(&names, "and")))
            }
            Self::PositionNeverChanged(which) => new("position-never-changed", format!("You never change {which}. Check the bounds of your loop over positions.")),
            Self::LetterNotRestored => new("letter-not-restored", "After trying every letter at a position, you leave the last one there. Restore the original letter before moving to the next position.".into()),
            Self::ReplacesWrongCopies => new("replaces-wrong-copies", "When a word repeats a letter, you replace every copy of it, or the first, instead of the one at your position. Build the new word by position, not with `replace`.".into()),
            Self::LevelPerWord => new("level-miscounted", "You count a level for each word taken from the queue. Count one for each whole level, or store a distance with each word.".into()),
            Self::RereadsQueueLength => new("level-miscounted", "You read the queue's length again inside a level, while it is changing. Take its length once, before the level's loop.".into()),
            Self::RemovesWhileIterating => new("removes-while-iterating", "You remove words from the list while walking it, which skips the word after each removal. Walk a copy, or mark words instead.".into()),
            Self::DepthFirst => new("depth-first", "You return the first ladder that a depth-first search finds, which need not be the shortest. Search breadth-first, taking the oldest word from a queue.".into()),
            Self::OnlyMovesTowardEnd => new("only-moves-toward-end", "You greedily follow words that look closer to the end word. The shortest ladder may need a detour, so try every neighbour, level by level.".into()),
            Self::LetterDifference => new("letter-difference", "You return the number of differing letters plus one. Every step must be a listed word, so a ladder may need a detour, or not exist.".into()),
            Self::TwoWayByWord => new("two-way-by-word", "Your two-way search changes sides after a single word, so the first meeting need not be the shortest. Finish a whole level before changing sides.".into()),
            Self::IgnoresPositions => new("ignores-positions", "You compare which letters two words have, and not their positions, so anagrams look alike. Compare position by position.".into()),
            Self::PatternWithoutWildcard => new("ignores-positions", "You drop a letter without marking its position, so `ab` and `ba` both become `a`. Put a wildcard in its place.".into()),
            Self::TwoLetterSteps => new("two-letter-steps", "You let a step change two letters. Neighbours differ at exactly one position.".into()),
        }
    }
}
