use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut words: HashSet<Vec<u8>> = word_list.into_iter().map(String::into_bytes).collect();
        let target = end_word.into_bytes();
        if !words.contains(&target) {
            return 0;
        }
        let mut queue = VecDeque::new();
        queue.push_back((begin_word.into_bytes(), 0));
        while let Some((word, steps)) = queue.pop_front() {
            if word == target {
                return steps;
            }
            for i in 0..word.len() {
                let mut next = word.clone();
                for c in b'a'..=b'z' {
                    next[i] = c;
                    if words.remove(&next) {
                        queue.push_back((next.clone(), steps + 1));
                    }
                }
            }
        }
        0
    }
}
