// LintCode's rules, with a HashSet for the list.
use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn ladder_length(start: String, end: String, mut dict: HashSet<String>) -> i32 {
        dict.insert(end.clone());
        let mut queue = VecDeque::from([(start, 1)]);
        while let Some((word, length)) = queue.pop_front() {
            if word == end {
                return length;
            }
            for i in 0..word.len() {
                let mut bytes = word.clone().into_bytes();
                for letter in b'a'..=b'z' {
                    bytes[i] = letter;
                    if let Some(next) = dict.take(std::str::from_utf8(&bytes).unwrap()) {
                        queue.push_back((next, length + 1));
                    }
                }
            }
        }
        0
    }
}
