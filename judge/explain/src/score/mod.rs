//! Mutation testing for cases: which of the known bugs a set of cases would catch.
//!
//! A mistake can be written in several forms, which fail on different inputs. It counts as caught
//! only if each of them fails on some case, so that a real solution with it would fail too.

use std::collections::BTreeSet;

use problem::case::{Case, Skip};
use problem::{Question, Rules};

use crate::known_bugs::{KnownBug, Solved, describe_survivor, known_bugs};
pub use crate::known_bugs::{LONGEST_SCORED_LIST, Lesson};

#[derive(Default)]
pub struct Score {
    pub question: Question,
    /// Both have the most common mistake first.
    pub caught: Vec<Lesson>,
    pub missed: Vec<Missed>,
    /// This counts the forms of missed mistakes too.
    pub forms_caught: usize,
    pub cases: Vec<CaseScore>,
    /// The cases that cannot be put to a solution of this question.
    pub skipped: Vec<(String, Skip)>,
}

pub struct Missed {
    pub lesson: Lesson,
    /// If only some of its forms are caught, one that is not. It completes "a solution that".
    pub survivor: Option<String>,
}

pub struct CaseScore {
    pub name: String,
    /// It was too large for the simulations, and was tried only on the other mistakes.
    pub is_partly_scored: bool,
    /// Whether it catches any form of a mistake that all the other cases miss.
    pub catches_more: bool,
    /// The mistakes that would be missed without it.
    pub needed_for: Vec<Lesson>,
}

impl CaseScore {
    pub fn is_redundant(&self) -> bool {
        !self.catches_more && !self.is_partly_scored
    }
}

impl Score {
    /// The cases are put as they are to a solution that follows LeetCode's rules.
    pub fn new<'a>(cases: impl IntoIterator<Item = &'a Case>, question: Question) -> Self {
        let mut score = Self { question, ..Self::default() };
        let mut asked = Vec::new();
        for case in cases {
            match case.translated(question, Rules::LeetCode) {
                Ok(case) => asked.push(case),
                Err(reason) => score.skipped.push((case.name.clone(), reason)),
            }
        }
        let solved: Vec<Solved> = asked.iter().map(Solved::new).collect();
        let cases = asked.iter().map(|case| CaseScore {
            name: case.name.clone(),
            is_partly_scored: case.input.words.len() > LONGEST_SCORED_LIST,
            catches_more: false,
            needed_for: Vec::new(),
        });
        score.cases = cases.collect();

        // Two cases that catch a form settle all that is asked about it, so the quickest go first.
        let mut smallest_first: Vec<usize> = (0..asked.len()).collect();
        smallest_first.sort_by_key(|&index| asked[index].input.size());
        for mistake in known_bugs(question) {
            score.add(&mistake, &solved, &smallest_first);
        }
        score
    }

    /// Tries each form of the mistake on the cases, in the order of these indices.
    fn add(&mut self, mistake: &KnownBug, solved: &[Solved], order: &[usize]) {
        let KnownBug { lesson, forms, .. } = mistake;
        let mut survivors = Vec::new();
        let mut sole_catchers = BTreeSet::new();
        for form in forms {
            let mut catchers = order.iter().filter(|&&index| (form.fails_on)(&solved[index]));
            let Some(&first) = catchers.next() else {
                survivors.push(form);
                continue;
            };
            self.forms_caught += 1;
            if catchers.next().is_none() {
                sole_catchers.insert(first);
            }
        }
        for index in sole_catchers {
            self.cases[index].catches_more = true;
            if survivors.is_empty() {
                self.cases[index].needed_for.push(*lesson);
            }
        }
        if survivors.is_empty() {
            self.caught.push(*lesson);
        } else {
            let survivor = describe_survivor(&survivors, forms);
            self.missed.push(Missed { lesson: *lesson, survivor });
        }
    }

    pub fn total(&self) -> usize {
        self.caught.len() + self.missed.len()
    }
}
