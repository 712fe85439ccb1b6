use std::collections::HashSet;
use std::mem;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut dict: HashSet<String> = word_list.into_iter().collect();
        if !dict.contains(&end_word) {
            return 0;
        }
        let mut front = HashSet::from([begin_word]);
        let mut back = HashSet::from([end_word]);
        let mut len = 1;
        while !front.is_empty() && !back.is_empty() {
            if front.len() > back.len() {
                mem::swap(&mut front, &mut back);
            }
            let mut next = HashSet::new();
            for word in front.iter() {
                for i in 0..word.len() {
                    let mut bytes = word.clone().into_bytes();
                    for c in b'a'..=b'z' {
                        bytes[i] = c;
                        let s = String::from_utf8(bytes.clone()).unwrap();
                        if !dict.contains(&s) {
                            continue;
                        }
                        if back.contains(&s) {
                            return len + 1;
                        }
                        dict.remove(&s);
                        next.insert(s);
                    }
                }
            }
            front = next;
            len += 1;
        }
        0
    }
}
