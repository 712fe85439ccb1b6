use std::collections::HashSet;
use std::collections::VecDeque;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let dictionary: HashSet<String> = HashSet::from_iter(word_list);
        let mut visited: HashSet<String> = HashSet::new();
        let mut q: VecDeque<(String, i32)> = VecDeque::new();
        visited.insert(begin_word.clone());
        q.push_back((begin_word, 1));

        while let Some((current, count)) = q.pop_front() {
            if current == end_word {
                return count;
            }
            let mut letters: Vec<char> = current.chars().collect();
            for i in 0..letters.len() {
                for ch in 'a'..='z' {
                    letters[i] = ch;
                    let candidate: String = letters.iter().collect();
                    if dictionary.contains(&candidate) && !visited.contains(&candidate) {
                        visited.insert(candidate.clone());
                        q.push_back((candidate, count + 1));
                    }
                }
            }
        }

        return 0;
    }
}
