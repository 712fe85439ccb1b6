// Allows a step to change two letters.
// diagnosis: two-letter-steps
fn adjacent(a: &str, b: &str) -> bool {
    a.bytes().zip(b.bytes()).filter(|(x, y)| x != y).count() <= 2
}

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut seen = vec![false; word_list.len()];
        let mut queue = std::collections::VecDeque::from([(&begin_word, 1)]);
        while let Some((word, length)) = queue.pop_front() {
            if *word == end_word {
                return length;
            }
            for (i, other) in word_list.iter().enumerate() {
                if !seen[i] && adjacent(word, other) {
                    seen[i] = true;
                    queue.push_back((other, length + 1));
                }
            }
        }
        0
    }
}
