// Unwraps the position of an end word that need not be listed.
impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let end = word_list.iter().position(|w| *w == end_word).unwrap(); // fails here
        let near = |a: &str, b: &str| a.bytes().zip(b.bytes()).filter(|(x, y)| x != y).count() == 1;
        let mut lengths = vec![0; word_list.len()];
        let mut queue = std::collections::VecDeque::from([(&begin_word, 1)]);
        while let Some((word, length)) = queue.pop_front() {
            for (i, other) in word_list.iter().enumerate() {
                if lengths[i] == 0 && near(word, other) {
                    lengths[i] = length + 1;
                    queue.push_back((other, length + 1));
                }
            }
        }
        lengths[end]
    }
}
