use std::collections::VecDeque;

impl Solution {
    fn can_change(a: &str, b: &str) -> bool {
        let mut freq = [0i32; 26];
        for (x, y) in a.bytes().zip(b.bytes()) {
            freq[(x - b'a') as usize] += 1;
            freq[(y - b'a') as usize] -= 1;
        }
        freq.iter().map(|f| f.abs()).sum::<i32>() == 2
    }

    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let n = word_list.len();
        let mut visited = vec![false; n];
        let mut queue = VecDeque::new();
        queue.push_back((&begin_word, 1));
        while let Some((word, d)) = queue.pop_front() {
            for i in 0..n {
                if visited[i] || !Self::can_change(word, &word_list[i]) {
                    continue;
                }
                if word_list[i] == end_word {
                    return d + 1;
                }
                visited[i] = true;
                queue.push_back((&word_list[i], d + 1));
            }
        }
        0
    }
}
