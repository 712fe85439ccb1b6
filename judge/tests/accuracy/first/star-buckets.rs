use std::collections::{HashMap, HashSet, VecDeque};

fn pattern(word: &str, i: usize) -> String {
    let mut p = word.to_string();
    p.replace_range(i..i + 1, "*");
    p
}

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut buckets: HashMap<String, Vec<&String>> = HashMap::new();
        for word in &word_list {
            for i in 0..word.len() {
                buckets.entry(pattern(word, i)).or_default().push(word);
            }
        }

        let mut visited = HashSet::new();
        visited.insert(&begin_word);
        let mut queue = VecDeque::from([(&begin_word, 1)]);
        while let Some((word, dist)) = queue.pop_front() {
            if *word == end_word {
                return dist;
            }
            for i in 0..word.len() {
                let key = pattern(word, i);
                for &next in &buckets[&key] {
                    if visited.insert(next) {
                        queue.push_back((next, dist + 1));
                    }
                }
            }
        }
        0
    }
}
