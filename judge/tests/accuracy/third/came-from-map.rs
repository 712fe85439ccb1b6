use std::collections::{HashMap, VecDeque};

impl Solution {
    pub fn find_ladders(begin_word: String, end_word: String, word_list: Vec<String>) -> Vec<Vec<String>> {
        let mut came_from: HashMap<&String, &String> = HashMap::new();
        let mut frontier = VecDeque::new();
        frontier.push_back(&begin_word);
        let mut ladders = Vec::new();

        while let Some(current) = frontier.pop_front() {
            if *current == end_word {
                let mut route = vec![current.clone()];
                let mut at = current;
                while let Some(&before) = came_from.get(at) {
                    route.insert(0, before.clone());
                    at = before;
                }
                ladders.push(route);
                continue;
            }
            for next in &word_list {
                if *next == begin_word || came_from.contains_key(next) {
                    continue;
                }
                let delta = current.chars().zip(next.chars()).fold(0, |n, (a, b)| if a == b { n } else { n + 1 });
                if delta == 1 {
                    came_from.insert(next, current);
                    frontier.push_back(next);
                }
            }
        }
        ladders
    }
}
