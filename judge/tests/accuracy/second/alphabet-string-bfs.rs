use std::collections::VecDeque;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let alphabet = "abcdefghijklmnopqrstuvwxyz";
        let mut visited: Vec<String> = vec![begin_word.clone()];
        let mut queue: VecDeque<(String, i32)> = VecDeque::new();
        queue.push_back((begin_word, 1));

        while !queue.is_empty() {
            let (word, level) = queue.pop_front().unwrap();
            if word == end_word {
                return level;
            }
            for i in 0..word.len() {
                for letter in alphabet.chars() {
                    let new_word = format!("{}{}{}", &word[0..i], letter, &word[i + 1..]);
                    if word_list.contains(&new_word) {
                        if !visited.contains(&new_word) {
                            visited.push(new_word.clone());
                            queue.push_back((new_word, level + 1));
                        }
                    }
                }
            }
        }
        0
    }
}
