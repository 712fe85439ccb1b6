// Waits for the end word even after the level has run empty.
impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        if !word_list.contains(&end_word) {
            return 0;
        }
        let near = |a: &str, b: &str| a.bytes().zip(b.bytes()).filter(|(x, y)| x != y).count() == 1;
        let (mut level, mut rest) = (vec![begin_word], word_list);
        let mut length: usize = 1;
        while !level.contains(&end_word) {
            (level, rest) = rest.into_iter().partition(|w| level.iter().any(|v| near(v, w)));
            length += 1;
        }
        length as i32
    }
}
