//! Pairwise comparison: find a word's neighbours by comparing it with every unvisited word.
//!
//! For N words of L letters: O(N² · L) time and O(N) extra space. It needs no hashing and works for
//! any alphabet.

use std::collections::VecDeque;

pub struct Solution;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut words = vec![begin_word];
        words.extend(word_list);

        let mut visited = vec![false; words.len()];
        visited[0] = true;
        let mut queue = VecDeque::from([(0, 1)]);
        while let Some((current, length)) = queue.pop_front() {
            if words[current] == end_word {
                return length;
            }
            for next in 0..words.len() {
                if !visited[next] && one_letter_apart(&words[current], &words[next]) {
                    visited[next] = true;
                    queue.push_back((next, length + 1));
                }
            }
        }
        0
    }
}

fn one_letter_apart(a: &str, b: &str) -> bool {
    let mut differences = 0;
    for (x, y) in a.bytes().zip(b.bytes()) {
        if x != y {
            differences += 1;
            if differences > 1 {
                return false;
            }
        }
    }
    differences == 1
}
