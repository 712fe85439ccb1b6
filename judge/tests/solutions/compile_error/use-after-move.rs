// Uses the list after moving it into a set.
use std::collections::HashSet;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let words: HashSet<String> = word_list.into_iter().collect();
        let listed = word_list.contains(&end_word); // fails here
        if listed && words.contains(&begin_word) { 2 } else { 0 }
    }
}
