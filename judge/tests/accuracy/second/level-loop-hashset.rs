use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut words: HashSet<String> = word_list.into_iter().collect();
        if !words.contains(&end_word) {
            return 0;
        }
        words.remove(&begin_word);

        let mut queue = VecDeque::new();
        queue.push_back(begin_word);
        let mut steps = 0;

        while !queue.is_empty() {
            for _ in 0..queue.len() {
                let word = queue.pop_front().unwrap();
                if word == end_word {
                    return steps;
                }
                for i in 0..word.len() {
                    let mut bytes = word.clone().into_bytes();
                    for c in b'a'..=b'z' {
                        bytes[i] = c;
                        let next = String::from_utf8(bytes.clone()).unwrap();
                        if words.remove(&next) {
                            queue.push_back(next);
                        }
                    }
                }
            }
            steps += 1;
        }
        0
    }
}
