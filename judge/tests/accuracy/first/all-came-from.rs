use std::collections::{HashMap, VecDeque};

impl Solution {
    pub fn find_ladders(begin_word: String, end_word: String, word_list: Vec<String>) -> Vec<Vec<String>> {
        let mut came_from: HashMap<&String, &String> = HashMap::new();
        let mut queue = VecDeque::new();
        let mut ladders = Vec::new();
        queue.push_back(&begin_word);
        while let Some(cur) = queue.pop_front() {
            if *cur == end_word {
                let mut ladder: Vec<String> = std::iter::successors(Some(cur), |w| came_from.get(*w).copied())
                    .cloned()
                    .collect();
                ladder.reverse();
                ladders.push(ladder);
                continue;
            }
            for w in word_list.iter().filter(|w| **w != begin_word) {
                let diff = w.bytes().zip(cur.bytes()).filter(|(a, b)| a != b).count();
                if diff == 1 && !came_from.contains_key(w) {
                    came_from.insert(w, cur);
                    queue.push_back(w);
                }
            }
        }
        ladders
    }
}
