use std::collections::{HashMap, HashSet, VecDeque};

fn keys(word: &str) -> Vec<String> {
    (0..word.len())
        .map(|i| format!("{}{}", &word[..i], &word[i + 1..]))
        .collect()
}

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut buckets: HashMap<String, Vec<&str>> = HashMap::new();
        for w in &word_list {
            for k in keys(w) {
                buckets.entry(k).or_default().push(w);
            }
        }

        let mut visited = HashSet::new();
        visited.insert(begin_word.as_str());
        let mut todo = VecDeque::new();
        todo.push_back((begin_word.as_str(), 1));

        while let Some((w, d)) = todo.pop_front() {
            if w == end_word {
                return d;
            }
            for k in keys(w) {
                if let Some(group) = buckets.get(&k) {
                    for &other in group {
                        if visited.insert(other) {
                            todo.push_back((other, d + 1));
                        }
                    }
                }
            }
        }
        0
    }
}
