//! A case with its right search, from which many mistakes' answers can be read.

use std::cmp::Ordering;

use problem::case::Case;
use problem::{Rules, Search, differences};

pub struct Solved<'a> {
    pub case: &'a Case,
    pub search: Search<'a>,
    depths: Vec<Option<usize>>,
    is_on_a_ladder: Vec<bool>,
}

impl<'a> Solved<'a> {
    pub fn new(case: &'a Case) -> Self {
        let search = Search::new(&case.input, case.rules);
        let depths = search.depths();
        let is_on_a_ladder = search.ways_to_end(&depths).iter().map(|&ways| ways > 0).collect();
        Self { case, search, depths, is_on_a_ladder }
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

    pub fn is_as_long_as_the_ends_differ(&self) -> bool {
        self.case.expected == differences(&self.case.input.begin, &self.case.input.end) + 1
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
        let mut most = 0;
        for word in 1..self.depths.len() {
            if !self.is_on_a_ladder[word] || Some(word) == self.search.end {
                continue;
            }
            let neighbours = self.search.graph.neighbours(word).filter(|&other| {
                self.is_on_a_ladder[other] && self.depths[other].cmp(&self.depths[word]) == distance
            });
            most = most.max(neighbours.count());
        }
        most
    }

    pub fn has_a_longer_way_into_the_end(&self) -> bool {
        let Some(end) = self.search.end.filter(|_| self.has_ladder()) else { return false };
        self.search.graph.neighbours(end).any(|word| self.depths[word] == self.depths[end])
    }
}
