impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        if word_list.iter().all(|w| w != &end_word) {
            return 0;
        }
        let adjacent = |a: &String, b: &String| {
            a.bytes().zip(b.bytes()).filter(|(x, y)| x != y).take(2).count() == 1
        };
        let mut frontier = vec![begin_word];
        let mut remaining = word_list;
        let mut depth = 1;
        while !frontier.is_empty() && !frontier.contains(&end_word) {
            let (near, far): (Vec<_>, Vec<_>) = remaining
                .into_iter()
                .partition(|w| frontier.iter().any(|f| adjacent(f, w)));
            frontier = near;
            remaining = far;
            depth += 1;
        }
        depth
    }
}
