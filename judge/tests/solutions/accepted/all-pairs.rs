// Compares each word of a level with every word not yet reached.
impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let adjacent =
            |a: &str, b: &str| a.bytes().zip(b.bytes()).filter(|(x, y)| x != y).count() == 1;
        let (mut level, mut rest) = (vec![begin_word], word_list);
        let mut length = 1;
        while !level.is_empty() {
            if level.contains(&end_word) {
                return length;
            }
            (level, rest) = rest.into_iter().partition(|w| level.iter().any(|v| adjacent(v, w)));
            length += 1;
        }
        0
    }
}
