use std::collections::HashSet;
use std::mem;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut pool: HashSet<Vec<u8>> = word_list.into_iter().map(|w| w.into_bytes()).collect();
        let src = begin_word.into_bytes();
        let dst = end_word.into_bytes();
        pool.remove(&src);
        pool.remove(&dst);

        let mut head = HashSet::from([src]);
        let mut tail = HashSet::from([dst]);
        let mut ans = 1;

        while !head.is_empty() && !tail.is_empty() {
            if head.len() > tail.len() {
                mem::swap(&mut head, &mut tail);
            }
            ans += 1;
            let mut grown = HashSet::new();
            for mut w in head {
                for i in 0..w.len() {
                    let keep = w[i];
                    for b in b'a'..=b'z' {
                        w[i] = b;
                        if tail.contains(&w) {
                            return ans;
                        }
                        if pool.remove(&w) {
                            grown.insert(w.clone());
                        }
                    }
                    w[i] = keep;
                }
            }
            head = grown;
        }
        0
    }
}
