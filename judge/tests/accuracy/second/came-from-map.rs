use std::collections::{HashMap, VecDeque};

impl Solution {
    fn is_step(a: &str, b: &str) -> bool {
        let mut n = 0;
        for (x, y) in a.chars().zip(b.chars()) {
            if x != y {
                n += 1;
            }
        }
        n == 1
    }

    pub fn find_ladders(begin_word: String, end_word: String, word_list: Vec<String>) -> Vec<Vec<String>> {
        let mut ladders: Vec<Vec<String>> = Vec::new();
        if !word_list.contains(&end_word) {
            return ladders;
        }
        let mut came_from: HashMap<&String, &String> = HashMap::new();
        let mut open = VecDeque::new();
        open.push_back(&begin_word);

        while ladders.is_empty() && !open.is_empty() {
            for _ in 0..open.len() {
                let word = open.pop_front().unwrap();
                if Self::is_step(word, &end_word) {
                    let mut ladder = vec![end_word.clone(), word.clone()];
                    let mut at = word;
                    while let Some(&before) = came_from.get(at) {
                        ladder.push(before.clone());
                        at = before;
                    }
                    ladder.reverse();
                    ladders.push(ladder);
                    continue;
                }
                for other in &word_list {
                    if *other != begin_word && !came_from.contains_key(other) && Self::is_step(word, other) {
                        came_from.insert(other, word);
                        open.push_back(other);
                    }
                }
            }
        }
        ladders
    }
}
