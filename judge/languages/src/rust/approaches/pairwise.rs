//! Pairwise comparison: the next level is every unused word one letter from a word of this level.
//!
//! For N words of L letters: O(N² · L) time and O(N) extra space. It needs no hashing and works for
//! any alphabet.

pub struct Solution;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        if !word_list.contains(&end_word) {
            return 0;
        }

        let mut unused: Vec<&[u8]> = word_list.iter().map(|word| word.as_bytes()).collect();
        let mut level = vec![begin_word.as_bytes()];
        let mut length = 1;
        while !level.is_empty() {
            if level.iter().any(|word| one_letter_apart(word, end_word.as_bytes())) {
                return length + 1;
            }
            let mut next_level = Vec::new();
            unused.retain(|&candidate| {
                let reached = level.iter().any(|word| one_letter_apart(word, candidate));
                if reached {
                    next_level.push(candidate);
                }
                !reached
            });
            level = next_level;
            length += 1;
        }
        0
    }
}

fn one_letter_apart(a: &[u8], b: &[u8]) -> bool {
    a.iter().zip(b).filter(|(x, y)| x != y).take(2).count() == 1
}
