use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut dict: HashSet<Vec<u8>> = word_list.into_iter().map(String::into_bytes).collect();
        let goal = end_word.into_bytes();
        let mut queue = VecDeque::from([(begin_word.into_bytes(), 1)]);

        while let Some((word, steps)) = queue.pop_front() {
            if word == goal {
                return steps;
            }
            for i in 0..word.len() {
                let mut next = word.clone();
                for b in b'a'..b'z' {
                    next[i] = b;
                    if dict.remove(&next) {
                        queue.push_back((next.clone(), steps + 1));
                    }
                }
            }
        }
        0
    }
}
