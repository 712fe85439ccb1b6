//! Substitution: find a word's neighbours by trying all 26 letters at each position.
//!
//! For N words of L letters: O(26 · N · L²) time, since each of the 26 · L candidates takes O(L) to
//! hash, and O(N · L) space.

use std::collections::{HashMap, VecDeque};

pub struct Solution;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        const UNREACHED: i32 = 0;
        let end = end_word.as_bytes();
        let mut distance: HashMap<&[u8], i32> =
            word_list.iter().map(|word| (word.as_bytes(), UNREACHED)).collect();
        if !distance.contains_key(end) {
            return 0;
        }

        distance.insert(begin_word.as_bytes(), 1);
        let mut queue = VecDeque::from([begin_word.as_bytes().to_vec()]);
        while let Some(mut word) = queue.pop_front() {
            let next_distance = distance[word.as_slice()] + 1;
            for position in 0..word.len() {
                let original = word[position];
                for letter in (b'a'..=b'z').filter(|&letter| letter != original) {
                    word[position] = letter;
                    if let Some(known @ &mut UNREACHED) = distance.get_mut(word.as_slice()) {
                        if word == end {
                            return next_distance;
                        }
                        *known = next_distance;
                        queue.push_back(word.clone());
                    }
                }
                word[position] = original;
            }
        }
        0
    }
}
