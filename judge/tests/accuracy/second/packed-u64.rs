use std::collections::HashSet;

const BITS: usize = 4;
const MASK: u64 = (1 << BITS) - 1;

fn pack(s: &str) -> u64 {
    s.bytes().fold(0, |acc, b| (acc << BITS) | (b - b'a') as u64)
}

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let m = begin_word.len();
        let (s, t) = (pack(&begin_word), pack(&end_word));
        let mut set: HashSet<u64> = word_list.iter().map(|w| pack(w)).collect();
        if !set.contains(&t) {
            return 0;
        }
        set.remove(&s);
        let mut cur = vec![s];
        for lvl in 1.. {
            let mut nxt = vec![];
            for x in cur {
                for p in 0..m {
                    let base = x & !(MASK << (p * BITS));
                    for c in 0..26u64 {
                        let y = base | (c << (p * BITS));
                        if y == t {
                            return lvl;
                        }
                        if set.remove(&y) {
                            nxt.push(y);
                        }
                    }
                }
            }
            if nxt.is_empty() {
                break;
            }
            cur = nxt;
        }
        0
    }
}
