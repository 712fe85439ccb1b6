use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut visited: HashSet<String> = HashSet::new();
        let mut queue: VecDeque<(String, i32)> = VecDeque::new();
        visited.insert(begin_word.clone());
        queue.push_back((begin_word, 1));

        while !queue.is_empty() {
            let (current, length) = queue.pop_front().unwrap();
            if current == end_word {
                return length;
            }
            for i in 0..current.len() {
                for letter in "abcdefghijklmnopqrstuvwxyz".chars() {
                    let mut new_word = String::new();
                    new_word.push_str(&current[0..i]);
                    new_word.push(letter);
                    new_word.push_str(&current[i + 1..]);

                    if word_list.contains(&new_word) {
                        if !visited.contains(&new_word) {
                            visited.insert(new_word.clone());
                            queue.push_back((new_word, length + 1));
                        }
                    }
                }
            }
        }

        0
    }
}
