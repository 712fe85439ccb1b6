// Counts in a u8, which wraps on a ladder of 256 words.
// diagnosis: only-large-inputs
use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut words: HashSet<Vec<u8>> = word_list.into_iter().map(String::into_bytes).collect();
        let mut queue = VecDeque::from([(begin_word.into_bytes(), 1u8)]);
        while let Some((word, steps)) = queue.pop_front() {
            if word == end_word.as_bytes() {
                return steps.into();
            }
            for i in 0..word.len() {
                let mut next = word.clone();
                for c in b'a'..=b'z' {
                    next[i] = c;
                    if words.remove(&next) {
                        queue.push_back((next.clone(), steps.wrapping_add(1)));
                    }
                }
            }
        }
        0
    }
}
