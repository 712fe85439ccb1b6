use std::collections::*;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let known: HashSet<&[u8]> = word_list.iter().map(|s| s.as_bytes()).collect();
        let mut closed: HashSet<&[u8]> = HashSet::new();
        let mut open = LinkedList::new();
        open.push_back((1, begin_word.as_bytes()));
        loop {
            match open.pop_front() {
                None => break 0,
                Some((n, w)) if w == end_word.as_bytes() => break n,
                Some((n, w)) => {
                    closed.insert(w);
                    for i in 0..w.len() {
                        let mut buf = w.to_vec();
                        for c in 97..123u8 {
                            buf[i] = c;
                            match known.get(&buf[..]) {
                                Some(&k) if !closed.contains(k) => open.push_back((n + 1, k)),
                                _ => {}
                            }
                        }
                    }
                }
            }
        }
    }
}
