use std::collections::{BinaryHeap, HashSet};

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct State {
    cost: i32,
    word: Vec<u8>,
}

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let dict: HashSet<&[u8]> = word_list.iter().map(|s| s.as_bytes()).collect();
        let mut settled = HashSet::new();
        let mut heap = BinaryHeap::new();
        heap.push(State {
            cost: 1,
            word: begin_word.into_bytes(),
        });

        while let Some(State { cost, word }) = heap.pop() {
            if word == end_word.as_bytes() {
                return cost;
            }
            if !settled.insert(word.clone()) {
                continue;
            }
            for i in 0..word.len() {
                for c in b'a'..=b'z' {
                    let mut next = word.clone();
                    next[i] = c;
                    if dict.contains(next.as_slice()) && !settled.contains(&next) {
                        heap.push(State {
                            cost: cost + 1,
                            word: next,
                        });
                    }
                }
            }
        }
        0
    }
}
