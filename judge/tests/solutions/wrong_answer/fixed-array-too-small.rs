// A fixed array of marks covers only the first 4,096 words.
// diagnosis: only-large-inputs
fn adjacent(a: &str, b: &str) -> bool {
    a.bytes().zip(b.bytes()).filter(|(x, y)| x != y).count() == 1
}

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut seen = [false; 4096];
        let mut queue = std::collections::VecDeque::from([(&begin_word, 1)]);
        while let Some((word, length)) = queue.pop_front() {
            if *word == end_word {
                return length;
            }
            for (i, other) in word_list.iter().enumerate().take(seen.len()) {
                if !seen[i] && adjacent(word, other) {
                    seen[i] = true;
                    queue.push_back((other, length + 1));
                }
            }
        }
        0
    }
}
