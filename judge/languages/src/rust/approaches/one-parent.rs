//! One parent: search as for the length, note where each word came from, and walk back from the end.
//!
//! For N words of L letters: O(26 · N · L²) time and O(N) extra space. Queueing whole paths instead
//! would copy O(N) words at each step.

use std::collections::{HashMap, VecDeque};

pub struct Solution;

impl Solution {
    pub fn find_ladder(
        begin_word: String,
        end_word: String,
        word_list: Vec<String>,
    ) -> Vec<String> {
        let mut unseen: HashMap<&[u8], &String> =
            word_list.iter().map(|word| (word.as_bytes(), word)).collect();
        unseen.remove(begin_word.as_bytes());
        let mut parent: HashMap<&String, &String> = HashMap::new();
        let mut queue = VecDeque::from([&begin_word]);
        while let Some(word) = queue.pop_front() {
            if *word == end_word {
                let back = std::iter::successors(Some(word), |word| parent.get(word).copied());
                let mut ladder: Vec<String> = back.cloned().collect();
                ladder.reverse();
                return ladder;
            }
            for position in 0..word.len() {
                let mut letters = word.as_bytes().to_vec();
                for letter in b'a'..=b'z' {
                    letters[position] = letter;
                    if let Some(neighbour) = unseen.remove(letters.as_slice()) {
                        parent.insert(neighbour, word);
                        queue.push_back(neighbour);
                    }
                }
            }
        }
        Vec::new()
    }
}
