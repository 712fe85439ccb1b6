use std::collections::HashSet;

fn pack(s: &[u8]) -> u32 {
    s.iter().fold(0, |acc, &b| (acc << 5) | (b - b'a' + 1) as u32)
}

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        if !word_list.contains(&end_word) { return 0; }
        let mut left: HashSet<_> = word_list.iter().map(|w| pack(w.as_bytes())).collect();
        let goal = pack(end_word.as_bytes());
        let mut layer = vec![begin_word.into_bytes()];
        let mut ans = 1;
        while !layer.is_empty() {
            ans += 1;
            let mut nxt = vec![];
            for mut w in layer {
                for i in 0..w.len() {
                    let keep = w[i];
                    for c in b'a'..=b'z' {
                        w[i] = c;
                        let code = pack(&w);
                        if left.remove(&code) {
                            if code == goal { return ans; }
                            nxt.push(w.clone());
                        }
                    }
                    w[i] = keep;
                }
            }
            layer = nxt;
        }
        0
    }
}
