//! Mutation testing for cases: which of the known mistakes a set of cases would catch.
//!
//! A mistake can be written in several ways, which fail on different inputs. It counts as caught only
//! if every one of those codings fails on some case, so that a real solution with it would fail too.

mod known;
mod trial;

use std::collections::BTreeSet;

use self::known::known_mistakes;
pub use self::trial::LONGEST_MODELLED_LIST;
use self::trial::Trial;
pub use super::catalogue::lessons::Lesson;
use crate::case::{Case, Skip};
use crate::problem::{Question, Rules};

pub struct Score {
    pub question: Question,
    /// Both have the most common mistake first.
    pub caught: Vec<Lesson>,
    pub missed: Vec<Lesson>,
    /// This counts the codings of missed mistakes too.
    pub codings_caught: usize,
    pub cases: Vec<CaseScore>,
    /// The cases that cannot be put to a solution of this question.
    pub skipped: Vec<(String, Skip)>,
}

pub struct CaseScore {
    pub name: String,
    /// It was too large for the models, and was tried only on the other mistakes.
    pub is_partly_scored: bool,
    /// Whether it catches any coding of a mistake that all the other cases miss.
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
        let (mut asked, mut skipped) = (Vec::new(), Vec::new());
        for case in cases {
            match case.translated(question, Rules::LeetCode) {
                Ok(case) => asked.push(case),
                Err(reason) => skipped.push((case.name.clone(), reason)),
            }
        }
        let trials: Vec<Trial> = asked.iter().map(Trial::new).collect();
        let cases = trials.iter().map(|trial| CaseScore {
            name: trial.case.name.clone(),
            is_partly_scored: !trial.can_be_modelled(),
            catches_more: false,
            needed_for: Vec::new(),
        });
        let mut score = Self {
            question,
            caught: Vec::new(),
            missed: Vec::new(),
            codings_caught: 0,
            cases: cases.collect(),
            skipped,
        };

        // Two cases that catch a coding settle all that is asked about it, so the quickest go first.
        let mut smallest_first: Vec<usize> = (0..trials.len()).collect();
        smallest_first.sort_by_key(|&index| trials[index].case.input.size());
        for mistake in known_mistakes(question) {
            let (mut is_caught, mut sole_catchers) = (true, BTreeSet::<usize>::new());
            for coding in &mistake.codings {
                let mut catchers =
                    smallest_first.iter().filter(|&&index| trials[index].catches(coding));
                let (first, second) = (catchers.next(), catchers.next());
                is_caught &= first.is_some();
                score.codings_caught += usize::from(first.is_some());
                sole_catchers.extend(first.filter(|_| second.is_none()));
            }
            for index in sole_catchers {
                score.cases[index].catches_more = true;
                score.cases[index].needed_for.extend(is_caught.then_some(mistake.lesson));
            }
            if is_caught { &mut score.caught } else { &mut score.missed }.push(mistake.lesson);
        }
        score
    }

    pub fn total(&self) -> usize {
        self.caught.len() + self.missed.len()
    }
}
