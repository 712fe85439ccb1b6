// A module of a larger crate, which takes Solution from its parent.
use super::Solution;
use std::collections::HashSet;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut unseen: HashSet<_> = word_list.iter().map(|w| w.as_bytes()).collect();
        let mut level = vec![begin_word.as_bytes()];
        let mut length = 1;
        while !level.is_empty() {
            if level.contains(&end_word.as_bytes()) {
                return length;
            }
            for word in std::mem::take(&mut level) {
                for i in 0..word.len() {
                    let mut next = word.to_vec();
                    for letter in b'a'..=b'z' {
                        next[i] = letter;
                        level.extend(unseen.take(next.as_slice()));
                    }
                }
            }
            length += 1;
        }
        0
    }
}
