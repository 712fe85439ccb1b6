// Returns the first path that a recursive search finds.
// diagnosis: depth-first
fn adjacent(a: &str, b: &str) -> bool {
    a.bytes().zip(b.bytes()).filter(|(x, y)| x != y).count() == 1
}

fn search(word: &str, end: &str, words: &[String], seen: &mut [bool]) -> Option<i32> {
    if word == end {
        return Some(1);
    }
    for (i, next) in words.iter().enumerate() {
        if !seen[i] && adjacent(word, next) {
            seen[i] = true;
            if let Some(rest) = search(next, end, words, seen) {
                return Some(rest + 1);
            }
        }
    }
    None
}

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut seen = vec![false; word_list.len()];
        search(&begin_word, &end_word, &word_list, &mut seen).unwrap_or(0)
    }
}
