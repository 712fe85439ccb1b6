use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let bank: HashSet<&str> = word_list.iter().map(String::as_str).collect();
        if !bank.contains(end_word.as_str()) {
            return 0;
        }

        let neighbours = |s: &str| {
            let mut found = vec![];
            for i in 0..s.len() {
                let mut buf = s.as_bytes().to_vec();
                for c in b'a'..=b'z' {
                    buf[i] = c;
                    if let Some(&hit) = bank.get(std::str::from_utf8(&buf).unwrap()) {
                        found.push(hit);
                    }
                }
            }
            found
        };

        let mut done = HashSet::new();
        let mut work = VecDeque::from([(begin_word.as_str(), 1)]);
        while let Some((s, n)) = work.pop_front() {
            if s == end_word {
                return n;
            }
            done.insert(s);
            for t in neighbours(s) {
                if !done.contains(t) {
                    work.push_back((t, n + 1));
                }
            }
        }
        0
    }
}
