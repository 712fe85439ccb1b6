//! A small solution, any of whose three parts may be wrong.

use problem::{Input, Rules};

use super::neighbours::Neighbours;
use super::search::{Puzzle, Traversal};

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
