use std::collections::{HashMap, HashSet, VecDeque};

struct Side {
    queue: VecDeque<String>,
    depth: HashMap<String, i32>,
}

impl Side {
    fn new(root: String) -> Side {
        Side {
            queue: VecDeque::from([root.clone()]),
            depth: HashMap::from([(root, 1)]),
        }
    }

    fn advance(&mut self, other: &Side, dict: &HashSet<String>) -> Option<i32> {
        for _ in 0..self.queue.len() {
            let word = self.queue.pop_front()?;
            let d = self.depth[&word];
            for i in 0..word.len() {
                for c in 'a'..='z' {
                    let mut next = word.clone();
                    next.replace_range(i..i + 1, &c.to_string());
                    if let Some(e) = other.depth.get(&next) {
                        return Some(d + e + 1);
                    }
                    if dict.contains(&next) && !self.depth.contains_key(&next) {
                        self.depth.insert(next.clone(), d + 1);
                        self.queue.push_back(next);
                    }
                }
            }
        }
        None
    }
}

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let dict: HashSet<String> = word_list.into_iter().collect();
        let mut fwd = Side::new(begin_word);
        let mut bwd = Side::new(end_word);
        while !fwd.queue.is_empty() && !bwd.queue.is_empty() {
            if let Some(n) = fwd.advance(&bwd, &dict) {
                return n;
            }
            if let Some(n) = bwd.advance(&fwd, &dict) {
                return n;
            }
        }
        0
    }
}
