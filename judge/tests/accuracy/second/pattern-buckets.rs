use std::collections::{HashMap, HashSet, VecDeque};

impl Solution {
    fn patterns(word: &str) -> Vec<String> {
        let mut out = Vec::with_capacity(word.len());
        for i in 0..word.len() {
            out.push(format!("{}{}", &word[..i], &word[i + 1..]));
        }
        out
    }

    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut buckets: HashMap<String, Vec<&str>> = HashMap::new();
        for word in &word_list {
            for p in Self::patterns(word) {
                buckets.entry(p).or_default().push(word);
            }
        }

        let mut seen: HashSet<&str> = HashSet::new();
        let mut todo: VecDeque<(&str, i32)> = VecDeque::new();
        seen.insert(&begin_word);
        todo.push_back((&begin_word, 1));

        while let Some((word, depth)) = todo.pop_front() {
            if word == end_word {
                return depth;
            }
            for p in Self::patterns(word) {
                if let Some(group) = buckets.get(&p) {
                    for &other in group {
                        if seen.insert(other) {
                            todo.push_back((other, depth + 1));
                        }
                    }
                }
            }
        }
        0
    }
}
