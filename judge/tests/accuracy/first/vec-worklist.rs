impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let one_apart = |a: &str, b: &str| a.bytes().zip(b.bytes()).filter(|(x, y)| x != y).count() == 1;
        let mut used = vec![false; word_list.len()];
        let mut queue: Vec<(&str, i32)> = vec![(&begin_word, 1)];
        while let Some((word, depth)) = queue.pop() {
            if word == end_word {
                return depth;
            }
            for (i, other) in word_list.iter().enumerate() {
                if !used[i] && one_apart(word, other) {
                    used[i] = true;
                    queue.push((other, depth + 1));
                }
            }
        }
        0
    }
}
