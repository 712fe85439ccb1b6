//! Small solutions with known bugs, which run inside the judge.
//!
//! A [`Simulation`] is an idea of neighbours, a precondition and a traversal, any of which may be
//! wrong. [`fit`] finds the one that gives a solution's answers, and the score of a set of cases runs
//! them as they are.

pub mod causes;
mod fitting;
mod neighbours;
mod search;
mod search_bugs;

use problem::{Input, Rules};

pub use self::fitting::fit;
pub use self::neighbours::{Neighbours, Occurrences, Unordered};
use self::search::Puzzle;
pub use self::search::{Count, Follow, Order, Style, Traversal, Turn};
pub use self::search_bugs::SearchBug;

/// The default is a right solution.
#[derive(Clone, Copy, Default)]
pub struct Simulation {
    pub neighbours: Neighbours,
    pub precondition: Precondition,
    pub traversal: Traversal,
}

/// What a simulation demands of an input, apart from its steps.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Precondition {
    #[default]
    Right,
    OtherRules,
    BeginListed,
    AtMostWords(usize),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Found(usize),
    EndUnlisted,
    Exhausted,
}

impl Outcome {
    pub fn length(self) -> usize {
        if let Self::Found(length) = self { length } else { 0 }
    }
}

impl Simulation {
    /// The two ends of the input differ.
    pub fn run(&self, input: &Input, rules: Rules) -> Outcome {
        let rules =
            if self.precondition == Precondition::OtherRules { rules.other() } else { rules };
        let mut words: Vec<&str> = input.words.iter().map(String::as_str).collect();
        let end = words.iter().position(|word| *word == input.end).unwrap_or(words.len());
        if end == words.len() {
            if rules == Rules::LeetCode {
                return Outcome::EndUnlisted;
            }
            words.push(&input.end);
        }
        words.push(&input.begin);
        match (
            self.precondition,
            self.traversal.run(&Puzzle { words, end, neighbours: self.neighbours }),
        ) {
            (Precondition::BeginListed, _) if !input.lists(&input.begin) => Outcome::Exhausted,
            (Precondition::AtMostWords(most), Some(length)) if length > most => Outcome::Exhausted,
            (_, length) => length.map_or(Outcome::Exhausted, Outcome::Found),
        }
    }
}
