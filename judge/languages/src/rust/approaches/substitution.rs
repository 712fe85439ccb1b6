//! Substitution: find a word's neighbours by trying all 26 letters at each position.
//!
//! For N words of L letters: O(26 · N · L²) time, since each of the 26 · L candidates takes O(L) to
//! hash, and O(N · L) space.

use std::collections::{HashSet, VecDeque};

pub struct Solution;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let begin = begin_word.into_bytes();
        let end = end_word.into_bytes();
        let mut unvisited: HashSet<Vec<u8>> =
            word_list.into_iter().map(String::into_bytes).collect();
        if !unvisited.contains(&end) {
            return 0;
        }
        unvisited.remove(&begin);

        let mut queue = VecDeque::from([begin]);
        let mut length = 1;
        while !queue.is_empty() {
            // The queue now holds exactly one level.
            for _ in 0..queue.len() {
                let mut word = queue.pop_front().unwrap();
                if word == end {
                    return length;
                }
                for i in 0..word.len() {
                    let original = word[i];
                    for letter in b'a'..=b'z' {
                        word[i] = letter;
                        // Removing a word as it is queued means that it is queued only once.
                        if unvisited.remove(&word) {
                            queue.push_back(word.clone());
                        }
                    }
                    word[i] = original;
                }
            }
            length += 1;
        }
        0
    }
}
