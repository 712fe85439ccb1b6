use std::collections::VecDeque;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut rest = word_list;
        rest.retain(|w| *w != begin_word);
        let mut queue = VecDeque::from(vec![begin_word]);
        let mut ans = 0;
        while !queue.is_empty() {
            let size = queue.len();
            for _ in 0..size {
                let cur = queue.pop_front().unwrap();
                ans += 1;
                if cur == end_word {
                    return ans;
                }
                rest.retain(|w| {
                    let close = w.bytes().zip(cur.bytes()).filter(|p| p.0 != p.1).count() == 1;
                    if close {
                        queue.push_back(w.clone());
                    }
                    !close
                });
            }
        }
        0
    }
}
