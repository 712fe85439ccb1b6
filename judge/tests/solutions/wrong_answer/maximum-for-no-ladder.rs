// Returns i32::MAX when a listed end word is out of reach.
// diagnosis: no-ladder-value
fn adjacent(a: &str, b: &str) -> bool {
    a.bytes().zip(b.bytes()).filter(|(x, y)| x != y).count() == 1
}

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let Some(end) = word_list.iter().position(|w| *w == end_word) else {
            return 0;
        };
        let mut dist = vec![i32::MAX; word_list.len()];
        let mut queue = std::collections::VecDeque::from([(&begin_word, 1)]);
        while let Some((word, length)) = queue.pop_front() {
            for (i, other) in word_list.iter().enumerate() {
                if dist[i] == i32::MAX && adjacent(word, other) {
                    dist[i] = length + 1;
                    queue.push_back((other, length + 1));
                }
            }
        }
        dist[end]
    }
}
