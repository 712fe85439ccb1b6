use std::collections::VecDeque;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut used = vec![false; word_list.len()];
        let mut line = VecDeque::new();
        line.push_back(&begin_word);
        let mut length = 1;

        while line.len() > 0 {
            let size = line.len();
            for _ in 0..size {
                let w = line.pop_front().unwrap();
                if *w == end_word {
                    return length;
                }
                for k in 0..word_list.len() {
                    if !used[k] && Solution::one_off(w.as_bytes(), word_list[k].as_bytes()) {
                        used[k] = true;
                        line.push_back(&word_list[k]);
                    }
                }
                length += 1;
            }
        }
        0
    }

    fn one_off(a: &[u8], b: &[u8]) -> bool {
        let mut diff = 0;
        for i in 0..a.len() {
            if a[i] != b[i] {
                diff += 1;
                if diff > 1 {
                    return false;
                }
            }
        }
        diff == 1
    }
}
