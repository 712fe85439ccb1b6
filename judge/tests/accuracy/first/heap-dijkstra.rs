use std::collections::{BinaryHeap, HashSet};

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct State {
    cost: i32,
    word: Vec<u8>,
}

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let dict: HashSet<&[u8]> = word_list.iter().map(|w| w.as_bytes()).collect();
        let mut done = HashSet::new();
        let mut heap = BinaryHeap::new();
        heap.push(State {
            cost: 1,
            word: begin_word.into_bytes(),
        });
        while let Some(State { cost, word }) = heap.pop() {
            if word == end_word.as_bytes() {
                return cost;
            }
            if !done.insert(word.clone()) {
                continue;
            }
            for i in 0..word.len() - 1 {
                for c in b'a'..=b'z' {
                    let mut next = word.clone();
                    next[i] = c;
                    if dict.contains(next.as_slice()) && !done.contains(&next) {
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
