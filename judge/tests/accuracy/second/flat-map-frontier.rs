use std::collections::HashSet;

fn variants(w: &[u8]) -> impl Iterator<Item = Vec<u8>> + '_ {
    (0..w.len()).flat_map(move |pos| {
        (b'a'..b'z')
            .filter(move |&letter| letter != w[pos])
            .map(move |letter| {
                let mut v = w.to_vec();
                v[pos] = letter;
                v
            })
    })
}

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut unseen = word_list
            .into_iter()
            .map(String::into_bytes)
            .collect::<HashSet<_>>();
        let goal = end_word.into_bytes();
        let mut frontier = vec![begin_word.into_bytes()];
        let mut len = 1;
        while !frontier.is_empty() {
            if frontier.contains(&goal) {
                return len;
            }
            frontier = frontier
                .iter()
                .flat_map(|w| variants(w))
                .filter(|w| unseen.remove(w))
                .collect();
            len += 1;
        }
        0
    }
}
