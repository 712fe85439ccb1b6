use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut pool: HashSet<String> = word_list.into_iter().collect();
        if !pool.contains(&end_word) {
            return 0;
        }
        let mut q = VecDeque::new();
        q.push_back((begin_word, 1));
        while let Some((w, n)) = q.pop_front() {
            if w == end_word {
                return n;
            }
            pool.remove(&w);
            let mut buf = w.into_bytes();
            for i in 0..buf.len() {
                let old = buf[i];
                for c in b'a'..=b'z' {
                    buf[i] = c;
                    let s = std::str::from_utf8(&buf).unwrap();
                    if pool.contains(s) {
                        q.push_back((s.to_owned(), n + 1));
                    }
                }
                buf[i] = old;
            }
        }
        0
    }
}
