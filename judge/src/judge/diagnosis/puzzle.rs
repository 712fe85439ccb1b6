//! An input as a modelled solution sees it.

use crate::problem::{Input, Rules, differences, first_difference};

/// An input with its words numbered.
pub struct Puzzle<'a> {
    pub input: &'a Input,
    pub right: usize,
    /// The list, then `end` if the rules add it, then `begin` even if it is listed too.
    pub words: Vec<&'a str>,
    pub begin: usize,
    pub end: Option<usize>,
}

impl<'a> Puzzle<'a> {
    pub fn new(input: &'a Input, right: usize, rules: Rules) -> Self {
        let mut words: Vec<&str> = input.words.iter().map(String::as_str).collect();
        if rules == Rules::LintCode && !input.lists(&input.end) {
            words.push(&input.end);
        }
        let (begin, end) = (words.len(), words.iter().position(|word| *word == input.end));
        words.push(&input.begin);
        Self { input, right, words, begin, end }
    }

    pub fn is_end(&self, word: usize) -> bool {
        self.end == Some(word)
    }

    pub fn touch(&self, a: usize, b: usize) -> bool {
        differences(self.words[a], self.words[b]) == 1
    }

    pub fn seen_at_start(&self, habits: Habits) -> Vec<bool> {
        let is_seen = |word: usize| {
            word == self.begin
                || (habits.begin == Begin::Marked && self.words[word] == self.input.begin)
        };
        (0..self.words.len()).map(is_seen).collect()
    }

    /// In the order that a solution with these habits meets them.
    pub fn neighbours(&self, word: usize, habits: Habits) -> Vec<usize> {
        let is_itself = |other: usize| {
            habits.begin == Begin::OwnNeighbour && self.words[other] == self.words[word]
        };
        let mut found: Vec<usize> =
            (0..self.begin).filter(|&other| self.touch(word, other) || is_itself(other)).collect();
        found.sort_by_key(|&other| {
            let to = self.words[other].as_bytes();
            let position = first_difference(self.words[word], self.words[other]).unwrap_or(0);
            match habits.order {
                Order::List => (0, other),
                Order::PositionThenLetter => (position, usize::from(to[position])),
                Order::PositionThenList => (position, other),
                Order::LetterThenPosition => (usize::from(to[position]), position),
            }
        });
        if habits.goes_backwards {
            found.reverse();
        }
        found
    }

    /// The neighbours not seen before, which are now seen.
    pub fn discover(&self, word: usize, habits: Habits, seen: &mut [bool]) -> Vec<usize> {
        let mut found = self.neighbours(word, habits);
        found.retain(|&other| !std::mem::replace(&mut seen[other], true));
        found
    }
}

/// Choices that do not matter in a right solution, and change a wrong one's answers.
#[derive(Clone, Copy)]
pub struct Habits {
    pub order: Order,
    pub begin: Begin,
    /// It looks for the end among new neighbours, not among the words it takes from the queue.
    pub checks_early: bool,
    /// It meets neighbours in the reverse of `order`.
    goes_backwards: bool,
}

#[derive(Clone, Copy)]
pub enum Order {
    List,
    PositionThenLetter,
    PositionThenList,
    LetterThenPosition,
}

/// What becomes of `begin` when it is listed.
#[derive(Clone, Copy, PartialEq)]
pub enum Begin {
    Marked,
    Unmarked,
    /// Substitution tries a word's own letter too, and finds it in the list.
    OwnNeighbour,
}

impl Habits {
    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for order in [
            Order::List,
            Order::PositionThenLetter,
            Order::PositionThenList,
            Order::LetterThenPosition,
        ] {
            for begin in [Begin::Marked, Begin::Unmarked, Begin::OwnNeighbour] {
                for goes_backwards in [false, true] {
                    all.extend([false, true].map(|checks_early| Self {
                        order,
                        begin,
                        checks_early,
                        goes_backwards,
                    }));
                }
            }
        }
        all
    }
}
