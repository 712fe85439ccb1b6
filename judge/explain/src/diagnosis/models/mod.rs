//! Models of wrong solutions, which run in process.
//!
//! A model is an idea of neighbours, a gate and a walk, any of which may be wrong. Diagnosis fits
//! them to a solution's answers, and the score of a set of cases runs them as they are.

mod fitting;
mod neighbours;
mod walk;
mod wrong_walks;

use problem::{Input, Rules};

pub use self::fitting::explain;
pub use self::neighbours::{Neighbours, Occurrences, Unordered};
use self::walk::Puzzle;
pub use self::walk::{Count, Follow, Order, Style, Turn, Walk};
pub use self::wrong_walks::WrongWalk;

/// The default is a right solution.
#[derive(Clone, Copy, Default)]
pub struct Model {
    pub neighbours: Neighbours,
    pub gate: Gate,
    pub walk: Walk,
}

/// What a model demands of an input, apart from its steps.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Gate {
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

impl Model {
    /// The two ends of the input differ.
    pub fn run(&self, input: &Input, rules: Rules) -> Outcome {
        let rules = if self.gate == Gate::OtherRules { rules.other() } else { rules };
        let mut words: Vec<&str> = input.words.iter().map(String::as_str).collect();
        let end = words.iter().position(|word| *word == input.end).unwrap_or(words.len());
        if end == words.len() {
            if rules == Rules::LeetCode {
                return Outcome::EndUnlisted;
            }
            words.push(&input.end);
        }
        words.push(&input.begin);
        match (self.gate, self.walk.run(&Puzzle { words, end, neighbours: self.neighbours })) {
            (Gate::BeginListed, _) if !input.lists(&input.begin) => Outcome::Exhausted,
            (Gate::AtMostWords(most), Some(length)) if length > most => Outcome::Exhausted,
            (_, length) => length.map_or(Outcome::Exhausted, Outcome::Found),
        }
    }
}
