use std::collections::HashSet;
use std::collections::VecDeque;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let words: HashSet<String> = word_list.iter().cloned().collect();
        if !words.contains(&end_word) {
            return 0;
        }
        let mut seen: HashSet<String> = HashSet::new();
        let mut q: VecDeque<String> = VecDeque::new();
        seen.insert(begin_word.clone());
        q.push_back(begin_word);
        let mut round = 0;

        while !q.is_empty() {
            round += 1;
            let n = q.len();
            for _ in 0..n {
                let cur = q.pop_front().unwrap();
                if cur == end_word {
                    return round;
                }
                let mut letters: Vec<char> = cur.chars().collect();
                for pos in 0..letters.len() {
                    for ch in 'a'..='z' {
                        letters[pos] = ch;
                        let s: String = letters.iter().collect();
                        if words.contains(&s) && !seen.contains(&s) {
                            seen.insert(s.clone());
                            q.push_back(s);
                        }
                    }
                }
            }
        }
        return 0;
    }
}
