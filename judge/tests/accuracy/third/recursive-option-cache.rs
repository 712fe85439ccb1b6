use std::collections::HashMap;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut busy = vec![false; word_list.len()];
        let mut cache = HashMap::new();
        Self::solve(&begin_word, &end_word, &word_list, &mut busy, &mut cache).unwrap_or(0)
    }

    fn solve(
        word: &String,
        end: &String,
        list: &Vec<String>,
        busy: &mut Vec<bool>,
        cache: &mut HashMap<String, Option<i32>>,
    ) -> Option<i32> {
        if word == end {
            return Some(1);
        }
        if let Some(&hit) = cache.get(word) {
            return hit;
        }
        let mut best: Option<i32> = None;
        for i in 0..list.len() {
            if busy[i] || word.bytes().zip(list[i].bytes()).filter(|(a, b)| a != b).count() != 1 {
                continue;
            }
            busy[i] = true;
            if let Some(r) = Self::solve(&list[i], end, list, busy, cache) {
                best = Some(best.map_or(r + 1, |b| b.min(r + 1)));
            }
            busy[i] = false;
        }
        cache.insert(word.clone(), best);
        best
    }
}
