//! The solution that `cargo test` judges. Write yours in place of this one, and keep the `struct`.

use std::collections::{HashMap, HashSet};

pub struct Solution;

impl Solution {
    /// A breadth-first search from both ends. For N words of L letters it takes O(N · L²) time.
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        if !word_list.contains(&end_word) {
            return 0;
        }
        if begin_word == end_word {
            return 1;
        }

        // `hot` goes under `*ot`, `h*t` and `ho*`, so words that share a bucket are neighbours.
        let mut buckets: HashMap<Pattern, Vec<&str>> = HashMap::new();
        for word in word_list.iter().chain([&begin_word]) {
            for pattern in patterns(word) {
                buckets.entry(pattern).or_default().push(word);
            }
        }

        // The latest level of each search, and the length of the ladder if they touch next.
        let mut near = HashSet::from([begin_word.as_str()]);
        let mut far = HashSet::from([end_word.as_str()]);
        let mut length = 2;
        let mut seen = &near | &far;
        while !near.is_empty() {
            // Growing the smaller level keeps both searches narrow.
            if near.len() > far.len() {
                std::mem::swap(&mut near, &mut far);
            }
            let mut next = HashSet::new();
            for pattern in near.into_iter().flat_map(patterns) {
                // One visit reaches all of a bucket's words, so it is never needed again.
                for neighbour in buckets.remove(&pattern).unwrap_or_default() {
                    if far.contains(neighbour) {
                        return length;
                    }
                    if seen.insert(neighbour) {
                        next.insert(neighbour);
                    }
                }
            }
            near = next;
            length += 1;
        }
        0
    }
}

/// The text before and after a wildcard: `h*t` is `("h", "t")`.
type Pattern<'a> = (&'a str, &'a str);

fn patterns(word: &str) -> impl Iterator<Item = Pattern<'_>> {
    word.char_indices().map(|(at, letter)| (&word[..at], &word[at + letter.len_utf8()..]))
}
