use std::collections::HashSet;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut seen = HashSet::new();
        Self::search(&begin_word, &end_word, &word_list, &mut seen).unwrap_or(0)
    }

    fn search<'a>(cur: &'a str, end: &str, list: &'a [String], seen: &mut HashSet<&'a str>) -> Option<i32> {
        if cur == end {
            return Some(1);
        }
        seen.insert(cur);
        let mut best: Option<i32> = None;
        for w in list {
            let diff = w.chars().zip(cur.chars()).filter(|(a, b)| a != b).count();
            if diff != 1 || seen.contains(w.as_str()) {
                continue;
            }
            if let Some(n) = Self::search(w, end, list, seen) {
                best = Some(best.map_or(n + 1, |b| b.min(n + 1)));
            }
        }
        best
    }
}
