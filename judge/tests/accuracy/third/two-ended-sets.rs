use std::collections::HashSet;
use std::mem;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut pool: HashSet<String> = HashSet::from_iter(word_list);
        pool.remove(&begin_word);
        pool.remove(&end_word);

        let mut near = HashSet::from([begin_word]);
        let mut far = HashSet::from([end_word]);
        let mut length = 2;

        while !near.is_empty() && !far.is_empty() {
            if near.len() > far.len() {
                mem::swap(&mut near, &mut far);
            }
            let mut grown = HashSet::new();
            for word in near.iter() {
                for i in 0..word.len() {
                    for c in 'a'..='z' {
                        let mut t = word.clone();
                        t.replace_range(i..=i, &c.to_string());
                        if far.contains(&t) {
                            return length;
                        }
                        if pool.remove(&t) {
                            grown.insert(t);
                        }
                    }
                }
            }
            near = grown;
            length += 1;
        }
        0
    }
}
