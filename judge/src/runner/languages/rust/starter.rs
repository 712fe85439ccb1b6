// LeetCode supplies this line: submit only what is below it.
pub struct Solution;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let _ = (begin_word, end_word, word_list);
        0
    }
}
