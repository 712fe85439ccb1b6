use std::collections::VecDeque;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let alphabet = "abcdefghijklmnopqrstuvwxyz";
        let mut visited: Vec<String> = vec![begin_word.clone()];
        let mut queue: VecDeque<(String, i32)> = VecDeque::new();
        queue.push_back((begin_word, 1));
        while !queue.is_empty() {
            let (word, count) = queue.pop_front().unwrap();
            if word == end_word {
                return count;
            }
            for i in 0..word.len() {
                for letter in alphabet.chars() {
                    let mut letters: Vec<char> = word.chars().collect();
                    letters[i] = letter;
                    let new_word: String = letters.into_iter().collect();
                    if !visited.contains(&new_word) && word_list.contains(&new_word) {
                        visited.push(new_word.clone());
                        queue.push_back((new_word, count + 1));
                    }
                }
            }
        }
        return 0;
    }
}
