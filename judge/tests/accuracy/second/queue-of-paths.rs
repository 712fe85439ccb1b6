use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn find_ladders(begin_word: String, end_word: String, word_list: Vec<String>) -> Vec<Vec<String>> {
        let mut available: HashSet<String> = word_list.into_iter().collect();
        let mut answers = Vec::new();
        if !available.contains(&end_word) {
            return answers;
        }
        available.remove(&begin_word);

        let mut paths: VecDeque<Vec<String>> = VecDeque::new();
        paths.push_back(vec![begin_word]);

        while !paths.is_empty() && answers.is_empty() {
            let mut used_this_level = HashSet::new();
            for _ in 0..paths.len() {
                let path = paths.pop_front().unwrap();
                let last = path.last().unwrap();
                if *last == end_word {
                    answers.push(path);
                    continue;
                }
                for i in 0..last.len() {
                    let mut raw = last.as_bytes().to_vec();
                    for c in b'a'..=b'z' {
                        raw[i] = c;
                        let word = String::from_utf8_lossy(&raw).to_string();
                        if available.contains(&word) {
                            let mut extended = path.clone();
                            extended.push(word.clone());
                            paths.push_back(extended);
                            used_this_level.insert(word);
                        }
                    }
                }
            }
            for word in used_this_level {
                available.remove(&word);
            }
        }
        answers
    }
}
