//! Two-way search: grow a level from whichever end has the smaller one, until the two touch.
//!
//! For N words of L letters: O(N · L²) time and O(N · L) space, with wildcard buckets. Where each
//! word has b neighbours and the ladder d steps, it visits about 2 · b^(d/2) words instead of b^d.

use std::collections::{HashMap, HashSet, VecDeque};

// LeetCode supplies this struct. Keep it when you put your own solution in `src/solution.rs`.
pub struct Solution;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        if !word_list.contains(&end_word) {
            return 0;
        }
        if begin_word == end_word {
            return 1;
        }

        // `hot` goes under `*ot`, `h*t` and `ho*`, so words that share a bucket are neighbours.
        let mut buckets: HashMap<(&str, &str), Vec<&str>> = HashMap::new();
        for word in word_list.iter().chain([&begin_word]) {
            for pattern in patterns(word) {
                buckets.entry(pattern).or_default().push(word);
            }
        }

        // Each side has a queue, and the length of its ladder to each word that it has reached.
        let (begin, end) = (begin_word.as_str(), end_word.as_str());
        let mut near = VecDeque::from([begin]);
        let mut far = VecDeque::from([end]);
        let mut near_lengths = HashMap::from([(begin, 1)]);
        let mut far_lengths = HashMap::from([(end, 1)]);
        let mut visited = HashSet::from([begin, end]);
        while !near.is_empty() {
            for _ in 0..near.len() {
                let word = near.pop_front().unwrap();
                let length = near_lengths[word];
                for pattern in patterns(word) {
                    // One visit reaches all of a bucket's words, so it is never needed again.
                    for neighbour in buckets.remove(&pattern).unwrap_or_default() {
                        if let Some(rest) = far_lengths.get(neighbour) {
                            return length + rest;
                        }
                        if visited.insert(neighbour) {
                            near_lengths.insert(neighbour, length + 1);
                            near.push_back(neighbour);
                        }
                    }
                }
            }
            // Growing the smaller level next keeps both searches narrow.
            if near.len() > far.len() {
                std::mem::swap(&mut near, &mut far);
                std::mem::swap(&mut near_lengths, &mut far_lengths);
            }
        }
        0
    }
}

/// Each pattern is the text before and after its wildcard: `h*t` is `("h", "t")`.
fn patterns(word: &str) -> Vec<(&str, &str)> {
    word.char_indices().map(|(i, letter)| (&word[..i], &word[i + letter.len_utf8()..])).collect()
}
