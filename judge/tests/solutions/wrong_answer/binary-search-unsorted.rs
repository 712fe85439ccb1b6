// Binary search in a list that was never sorted.
// diagnosis: order-dependent
use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let words: Vec<Vec<u8>> = word_list.into_iter().map(String::into_bytes).collect();
        let mut seen = HashSet::new();
        let mut queue = VecDeque::from([(begin_word.into_bytes(), 1)]);
        while let Some((word, steps)) = queue.pop_front() {
            if word == end_word.as_bytes() {
                return steps;
            }
            for i in 0..word.len() {
                let mut next = word.clone();
                for c in b'a'..=b'z' {
                    next[i] = c;
                    if words.binary_search(&next).is_ok_and(|index| seen.insert(index)) {
                        queue.push_back((next.clone(), steps + 1));
                    }
                }
            }
        }
        0
    }
}
