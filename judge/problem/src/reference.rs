//! The only source of right answers: a plain breadth-first search.

use std::cmp::Reverse;

use super::graph::Graph;
use super::{Input, Ladder, Rules};

/// A search from `begin`, carried on until no word is left to reach.
pub struct Search<'a> {
    /// Word 0 is `begin`.
    pub graph: Graph<'a>,
    /// `None` when the rules do not let a ladder use `end`.
    pub end: Option<usize>,
    /// The words of each level; the first holds `begin` alone.
    pub levels: Vec<Vec<usize>>,
    /// The word from which each was first reached. `begin` is its own.
    pub parent: Vec<Option<usize>>,
}

impl<'a> Search<'a> {
    pub fn new(input: &'a Input, rules: Rules) -> Self {
        let mut words = vec![input.begin.as_str()];
        let listed = input.words.iter().map(String::as_str);
        words.extend(listed.filter(|&word| word != input.begin));
        if rules == Rules::LintCode && !words.contains(&input.end.as_str()) {
            words.push(&input.end);
        }
        let end = words.iter().position(|&word| word == input.end);
        let graph = Graph::new(words);

        let mut parent = vec![None; graph.words.len()];
        parent[0] = Some(0);
        // Indexing a slice is faster than indexing a `Vec` where little is inlined.
        let parents = parent.as_mut_slice();
        let mut levels = Vec::new();
        let mut level = vec![0];
        while !level.is_empty() {
            let mut next_level = Vec::new();
            for &word in &level {
                for neighbour in graph.neighbours(word) {
                    if parents[neighbour].is_none() {
                        parents[neighbour] = Some(word);
                        next_level.push(neighbour);
                    }
                }
            }
            levels.push(std::mem::replace(&mut level, next_level));
        }
        Self { graph, end, levels, parent }
    }

    /// A shortest ladder as numbers in `graph`, empty when there is none.
    pub fn path(&self) -> Vec<usize> {
        let mut path = Vec::new();
        let mut at = self.end.filter(|&end| self.parent[end].is_some());
        while let Some(word) = at {
            path.push(word);
            at = self.parent[word].filter(|&parent| parent != word);
        }
        path.reverse();
        path
    }

    /// A shortest ladder, empty when there is none.
    pub fn ladder(&self) -> Vec<&'a str> {
        self.spell(&self.path())
    }

    /// The answer to the problem.
    pub fn length(&self) -> usize {
        self.path().len()
    }

    pub fn spell(&self, words: &[usize]) -> Vec<&'a str> {
        words.iter().map(|&word| self.graph.words[word]).collect()
    }

    /// How many words can be reached, `begin` included.
    pub fn reached(&self) -> usize {
        self.levels.iter().map(Vec::len).sum()
    }

    /// How many pairs of reached words are neighbours.
    pub fn steps(&self) -> usize {
        let ends = self.levels.iter().flatten().map(|&word| self.graph.neighbours(word).count());
        ends.sum::<usize>() / 2
    }

    /// Each word's level, counted from 0.
    pub fn depths(&self) -> Vec<Option<usize>> {
        let mut depths = vec![None; self.parent.len()];
        for (depth, level) in self.levels.iter().enumerate() {
            for &word in level {
                depths[word] = Some(depth);
            }
        }
        depths
    }

    /// How many ladders are as short as the shortest, up to `u64::MAX`.
    pub fn count_ladders(&self) -> u64 {
        self.count_ladders_wide().try_into().unwrap_or(u64::MAX)
    }

    /// The same, up to `u128::MAX`.
    pub fn count_ladders_wide(&self) -> u128 {
        self.ways_to_end(&self.depths())[0]
    }

    /// For each word, in how many ways a shortest ladder goes on from it. Working back from the end
    /// visits only the words of those ladders, so it costs less than the search did.
    pub fn ways_to_end(&self, depths: &[Option<usize>]) -> Vec<u128> {
        let mut ways = vec![0u128; depths.len()];
        let Some(end) = self.end.filter(|&end| depths[end].is_some()) else { return ways };
        ways[end] = 1;
        for &word in self.levels.iter().flatten().rev() {
            if ways[word] == 0 {
                continue;
            }
            for earlier in self.graph.neighbours(word) {
                if depths[earlier] < depths[word] {
                    ways[earlier] = ways[earlier].saturating_add(ways[word]);
                }
            }
        }
        ways
    }

    /// The first `most` of the shortest ladders, in alphabetical order.
    pub fn ladders(&self, most: usize) -> Vec<Ladder> {
        let depths = self.depths();
        let ways = self.ways_to_end(&depths);
        let (mut ladders, mut path, mut to_visit) = (Vec::new(), Vec::new(), vec![0]);
        while ladders.len() < most
            && let Some(word) = to_visit.pop()
        {
            path.truncate(depths[word].unwrap_or_default());
            path.push(self.graph.words[word]);
            if Some(word) == self.end {
                ladders.push(path.iter().map(|&word| word.to_owned()).collect());
            }
            let leads_to_end = |&next: &usize| depths[next] > depths[word] && ways[next] > 0;
            let first_new = to_visit.len();
            to_visit.extend(self.graph.neighbours(word).filter(leads_to_end));
            to_visit[first_new..].sort_by_key(|&next| Reverse(self.graph.words[next]));
        }
        ladders
    }
}

impl Input {
    /// The right answer.
    pub fn answer(&self, rules: Rules) -> usize {
        Search::new(self, rules).length()
    }
}
