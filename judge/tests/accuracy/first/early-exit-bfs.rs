use std::collections::{HashMap, HashSet, VecDeque};

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let bank: HashSet<&String> = word_list.iter().collect();
        let mut dist: HashMap<String, i32> = HashMap::new();
        dist.insert(begin_word.clone(), 1);
        let mut todo = VecDeque::new();
        todo.push_back(begin_word);
        while let Some(cur) = todo.pop_front() {
            let d = dist[&cur];
            for pos in 0..cur.len() {
                for k in 0..26u8 {
                    let mut raw = cur.as_bytes().to_vec();
                    raw[pos] = b'a' + k;
                    let next = String::from_utf8(raw).unwrap();
                    if next == end_word {
                        return d + 1;
                    }
                    if bank.contains(&next) && !dist.contains_key(&next) {
                        dist.insert(next.clone(), d + 1);
                        todo.push_back(next);
                    }
                }
            }
        }
        -1
    }
}
