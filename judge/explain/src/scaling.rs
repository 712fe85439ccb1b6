//! Small inputs of the same shape as a large one, on which a slow solution's work can be counted.

use std::cmp::Reverse;

use problem::case::Case;
use problem::{Input, Search};

/// The larger of a pair has about this many words, and the smaller half as many.
pub const WORDS: usize = 32;
/// Fewer words in a level could not show that paths multiply.
const LEAST_WIDTH: usize = 3;
/// Work that grows this many times as fast as the list does is not linear.
const FASTER_THAN_LINEAR: f64 = 1.4;

pub struct Pair {
    pub small: Case,
    pub large: Case,
}

impl Pair {
    /// Those that look like the start of the case, and like its end.
    pub fn all_like(case: &Case) -> Vec<Self> {
        let input = &case.input;
        let mut words =
            input.keeping(|word| *word != input.end && *word != input.begin).words.to_vec();
        words.push(input.begin.clone());
        let backwards = case.with_input(Input::new(input.end.clone(), input.begin.clone(), words));
        let mut pairs = Vec::new();
        for (case, is_backwards) in [(case, false), (&backwards, true)] {
            let [small, large] =
                [WORDS / 2, WORDS].map(|words| case.with_input(sample(case, words, is_backwards)));
            if small.input.words.len() < large.input.words.len() {
                pairs.push(Self { small, large });
            }
        }
        pairs
    }

    /// How many times as fast as the list some count grows, if that is more than linear.
    pub fn growth(&self, small: usize, large: usize) -> Option<f64> {
        let per_word =
            |count: usize, case: &Case| count.max(1) as f64 / case.input.words.len() as f64;
        let growth = per_word(large, &self.large) / per_word(small, &self.small);
        (growth >= FASTER_THAN_LINEAR && large > 2 * self.large.input.words.len()).then_some(growth)
    }
}

/// The first levels of a case's search, each cut down to the words that have the most parents.
fn sample(case: &Case, most_words: usize, is_backwards: bool) -> Input {
    let search = Search::new(&case.input, case.rules);
    let ladder = search.path();
    let width = (most_words / search.levels.len().saturating_sub(1).max(1)).max(LEAST_WIDTH);
    let mut levels = vec![search.levels[0].clone()];
    let mut words = 0;
    for (depth, level) in search.levels.iter().enumerate().skip(1) {
        let parents = |word: usize| {
            search.graph.neighbours(word).filter(|one| levels[depth - 1].contains(one)).count()
        };
        let mut level: Vec<usize> =
            level.iter().copied().filter(|&word| parents(word) > 0).collect();
        level
            .sort_by_cached_key(|&word| Reverse((ladder.get(depth) == Some(&word), parents(word))));
        level.truncate(width.min(most_words - words));
        if level.is_empty() {
            break;
        }
        words += level.len();
        levels.push(level);
    }
    let spelt = |word: usize| search.graph.words[word].to_owned();
    let mut list: Vec<String> = levels[1..].concat().into_iter().map(spelt).collect();
    let mut begin = case.input.begin.clone();
    let mut end = spelt(levels[levels.len() - 1][0]);
    if ladder.is_empty() || list.is_empty() {
        end.clone_from(&case.input.end);
        list.push(end.clone());
    }
    if is_backwards {
        list.retain(|word| *word != end);
        list.push(begin.clone());
        (begin, end) = (end, begin);
    }
    // A position at which all the words agree only adds to the steps.
    let input = Input::new(begin, end, list);
    let varies =
        |at: &usize| input.all_words().any(|word| word[*at..=*at] != input.begin[*at..=*at]);
    let positions: Vec<usize> = (0..input.letters()).filter(varies).collect();
    input.map_words(|word| positions.iter().map(|&at| &word[at..=at]).collect())
}
