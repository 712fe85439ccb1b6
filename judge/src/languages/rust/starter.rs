#[allow(unused_imports)]
use std::collections::{HashMap, HashSet, VecDeque};

// LeetCode supplies this struct and `main`, so leave both out there.
pub struct Solution;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let _ = (begin_word, end_word, word_list);
        0
    }
}

#[allow(dead_code)]
fn main() {
    let words = ["hot", "dot", "dog", "lot", "log", "cog"].map(String::from).to_vec();
    println!("{:?}", Solution::ladder_length("hit".into(), "cog".into(), words));
}
