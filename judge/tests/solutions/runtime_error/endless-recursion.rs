// Depth-first search with no marks, which recurses between two neighbors without end.
impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        Self::shortest(&begin_word, &end_word, &word_list).unwrap_or(0)
    }

    fn shortest(word: &str, end: &str, words: &[String]) -> Option<i32> {
        if word == end {
            return Some(1);
        }
        words
            .iter()
            .filter(|next| word.bytes().zip(next.bytes()).filter(|(a, b)| a != b).count() == 1)
            .filter_map(|next| Self::shortest(next, end, words))
            .min()
            .map(|rest| rest + 1)
    }
}
