// A whole program: a private struct, a private method and its own main.
use std::collections::{BTreeSet, VecDeque};

struct Solution;

impl Solution {
    fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut unseen = BTreeSet::from_iter(word_list);
        let mut queue = VecDeque::from([(begin_word, 1)]);
        while let Some((word, length)) = queue.pop_front() {
            if word == end_word {
                return length;
            }
            for i in 0..word.len() {
                let mut next = word.clone();
                for letter in 'a'..='z' {
                    next.replace_range(i..=i, letter.encode_utf8(&mut [0; 4]));
                    queue.extend(unseen.take(&next).map(|w| (w, length + 1)));
                }
            }
        }
        0
    }
}

fn main() {
    let words = ["hot", "dot", "dog", "cog"].map(String::from).to_vec();
    println!("{}", Solution::ladder_length("hit".into(), "cog".into(), words));
}
