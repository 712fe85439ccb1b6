//! Wildcard buckets: `hot` goes under `*ot`, `h*t` and `ho*`, and words that share a bucket are
//! neighbours.
//!
//! For N words of L letters: O(N · L²) time, since each of a word's L patterns takes O(L) to hash,
//! and O(N · L) space.

use std::collections::{HashMap, VecDeque};

pub struct Solution;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let Some(end) = word_list.iter().position(|word| *word == end_word) else {
            return 0;
        };
        let mut buckets: HashMap<_, Vec<usize>> = HashMap::with_capacity(word_list.len());
        for (index, word) in word_list.iter().enumerate() {
            for pattern in patterns(word) {
                buckets.entry(pattern).or_default().push(index);
            }
        }

        let mut seen = vec![false; word_list.len()];
        let mut queue = VecDeque::from([(&begin_word, 1)]);
        while let Some((word, length)) = queue.pop_front() {
            for pattern in patterns(word) {
                // One visit reaches all of a bucket's words, so it is never needed again.
                for index in buckets.remove(&pattern).unwrap_or_default() {
                    if index == end {
                        return length + 1;
                    }
                    if !seen[index] {
                        seen[index] = true;
                        queue.push_back((&word_list[index], length + 1));
                    }
                }
            }
        }
        0
    }
}

/// Each pattern is the letters before and after its wildcard.
fn patterns(word: &str) -> impl Iterator<Item = (&str, &str)> {
    (0..word.len()).map(|wildcard| (&word[..wildcard], &word[wildcard + 1..]))
}
