impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        if word_list.iter().all(|w| w != &end_word) {
            return 0;
        }
        let close = |a: &String, b: &String| a.bytes().zip(b.bytes()).filter(|(x, y)| x != y).count() == 1;

        let mut rest = word_list;
        let mut frontier = vec![begin_word];
        let mut depth = 1;

        while !frontier.is_empty() && !frontier.contains(&end_word) {
            let (hit, miss): (Vec<_>, Vec<_>) = rest
                .into_iter()
                .partition(|w| frontier.iter().any(|f| close(f, w)));
            frontier = hit;
            rest = miss;
            depth += 1;
        }

        depth
    }
}
