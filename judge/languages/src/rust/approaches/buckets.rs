//! Wildcard buckets: `hot` goes under `*ot`, `h*t` and `ho*`, and words that share a bucket are
//! neighbours.
//!
//! For N words of L letters: O(N · L²) time, since each of a word's L patterns takes O(L) to hash,
//! and O(N · L) space.

use std::collections::{HashMap, HashSet, VecDeque};

pub struct Solution;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut buckets: HashMap<(&str, &str), Vec<&str>> = HashMap::new();
        for word in &word_list {
            for pattern in patterns(word) {
                buckets.entry(pattern).or_default().push(word);
            }
        }

        let mut visited = HashSet::from([begin_word.as_str()]);
        let mut queue = VecDeque::from([(begin_word.as_str(), 1)]);
        while let Some((word, length)) = queue.pop_front() {
            if word == end_word {
                return length;
            }
            for pattern in patterns(word) {
                // One visit reaches all of a bucket's words, so it is never needed again.
                for neighbour in buckets.remove(&pattern).unwrap_or_default() {
                    if visited.insert(neighbour) {
                        queue.push_back((neighbour, length + 1));
                    }
                }
            }
        }
        0
    }
}

/// Each pattern is the text before and after its wildcard: `h*t` is `("h", "t")`.
fn patterns(word: &str) -> Vec<(&str, &str)> {
    (0..word.len()).map(|i| (&word[..i], &word[i + 1..])).collect()
}
