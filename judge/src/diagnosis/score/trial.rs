//! One case, ready to be tried on the known mistakes.

use std::cmp::Ordering;

use super::known::Coding;
use crate::case::Case;
use crate::problem::{Rules, Search};

/// Models compare all pairs of words, which on a longer list would no longer feel instant.
pub const LONGEST_MODELLED_LIST: usize = 300;

pub struct Trial<'a> {
    pub case: &'a Case,
    pub search: Search<'a>,
    depths: Vec<Option<usize>>,
    is_on_a_ladder: Vec<bool>,
}

impl<'a> Trial<'a> {
    pub fn new(case: &'a Case) -> Self {
        let search = Search::new(&case.input, case.rules);
        let depths = search.depths();
        let is_on_a_ladder = search.ways_to_end(&depths).iter().map(|&ways| ways > 0).collect();
        Self { case, search, depths, is_on_a_ladder }
    }

    pub fn can_be_modelled(&self) -> bool {
        self.case.input.words.len() <= LONGEST_MODELLED_LIST
    }

    /// Whether the coding is known to give a wrong answer.
    pub fn catches(&self, coding: &Coding) -> bool {
        match coding {
            Coding::FailsIf(test) => test(self),
            Coding::Model(model) => {
                self.can_be_modelled()
                    && model.run(&self.case.input, self.case.rules).length() != self.case.expected
            }
        }
    }

    pub fn has_ladder(&self) -> bool {
        self.case.expected > 0
    }

    /// Whether the search runs out of words, and is not spared that by a check for the end word.
    pub fn runs_out(&self) -> bool {
        !self.has_ladder() && self.search.end.is_some()
    }

    pub fn leads_to_an_unlisted_end(&self) -> bool {
        self.search.end.is_none() && self.case.input.answer(Rules::LintCode) > 0
    }

    pub fn lists_begin(&self) -> bool {
        self.case.input.lists(&self.case.input.begin)
    }

    pub fn ladders_merge(&self) -> bool {
        self.most_neighbours_on_ladders(Ordering::Less) > 1
    }

    pub fn ladders_part(&self) -> bool {
        self.most_neighbours_on_ladders(Ordering::Greater) > 1
    }

    pub fn ladders_touch(&self) -> bool {
        self.most_neighbours_on_ladders(Ordering::Equal) > 0
    }

    /// The most that one word between the ends of a shortest ladder has, whose distance from the begin
    /// word compares with its own in this way.
    fn most_neighbours_on_ladders(&self, distance: Ordering) -> usize {
        let is_inner = |&word: &usize| self.is_on_a_ladder[word] && Some(word) != self.search.end;
        let neighbours = |word: usize| {
            let on_ladders =
                self.search.graph.neighbours(word).filter(|&one| self.is_on_a_ladder[one]);
            on_ladders.filter(|&one| self.depths[one].cmp(&self.depths[word]) == distance).count()
        };
        (1..self.depths.len()).filter(is_inner).map(neighbours).max().unwrap_or(0)
    }

    pub fn has_a_longer_way_into_the_end(&self) -> bool {
        let Some(end) = self.search.end.filter(|_| self.has_ladder()) else { return false };
        self.search.graph.neighbours(end).any(|word| self.depths[word] == self.depths[end])
    }
}
