use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn find_ladders(begin_word: String, end_word: String, word_list: Vec<String>) -> Vec<Vec<String>> {
        let mut available: HashSet<String> = word_list.into_iter().collect();
        let mut results = Vec::new();
        if !available.contains(&end_word) {
            return results;
        }
        available.remove(&begin_word);

        let mut paths: VecDeque<Vec<String>> = VecDeque::new();
        paths.push_back(vec![begin_word]);

        while !paths.is_empty() && results.is_empty() {
            let mut taken = HashSet::new();
            for _ in 0..paths.len() {
                let path = paths.pop_front().unwrap();
                let tail = path.last().unwrap();
                if *tail == end_word {
                    results.push(path);
                    continue;
                }
                for i in 0..tail.len() {
                    for c in 'a'..='z' {
                        let w = format!("{}{}{}", &tail[..i], c, &tail[i + 1..]);
                        if available.contains(&w) {
                            let mut new_path = path.clone();
                            new_path.push(w.clone());
                            paths.push_back(new_path);
                            taken.insert(w);
                        }
                    }
                }
            }
            for w in taken {
                available.remove(&w);
            }
        }
        results
    }
}
