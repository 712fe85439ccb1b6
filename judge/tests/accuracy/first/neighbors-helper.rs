use std::collections::HashSet;
use std::collections::VecDeque;

impl Solution {
    fn neighbors(word: &str) -> Vec<String> {
        let mut out = Vec::new();
        for i in 0..word.len() {
            for c in 'a'..'z' {
                out.push(format!("{}{}{}", &word[..i], c, &word[i + 1..]));
            }
        }
        out
    }

    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let dict: HashSet<String> = word_list.into_iter().collect();
        let mut seen = HashSet::new();
        let mut q = VecDeque::new();
        seen.insert(begin_word.clone());
        q.push_back(begin_word);
        let mut level = 1;
        while !q.is_empty() {
            for _ in 0..q.len() {
                let cur = q.pop_front().unwrap();
                if cur == end_word {
                    return level;
                }
                for n in Self::neighbors(&cur) {
                    if dict.contains(&n) && seen.insert(n.clone()) {
                        q.push_back(n);
                    }
                }
            }
            level += 1;
        }
        0
    }
}
