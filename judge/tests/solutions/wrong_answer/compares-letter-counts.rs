// Compares how often letters occur, not where.
// diagnosis: ignores-positions
fn adjacent(a: &str, b: &str) -> bool {
    let mut counts = [0i8; 26];
    for (x, y) in a.bytes().zip(b.bytes()) {
        counts[(x - b'a') as usize] += 1;
        counts[(y - b'a') as usize] -= 1;
    }
    counts.iter().map(|n| n.unsigned_abs()).sum::<u8>() == 2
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
