use std::collections::{BTreeMap, BTreeSet, VecDeque};

const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyz";

struct Dictionary {
    words: BTreeSet<String>,
}

impl Dictionary {
    fn new(list: Vec<String>) -> Self {
        Self { words: list.into_iter().collect() }
    }

    /// Dictionary words that are one step from `word`.
    fn neighbours(&self, word: &str) -> Vec<String> {
        let mut out = Vec::new();
        for i in 0..word.len() {
            let old = &word[i..i + 1];
            for new in ALPHABET.chars() {
                let changed = word.replacen(old, &new.to_string(), 1);
                if changed != word && self.words.contains(&changed) {
                    out.push(changed);
                }
            }
        }
        out
    }
}

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let dictionary = Dictionary::new(word_list);
        let mut rung = BTreeMap::new();
        rung.insert(begin_word.clone(), 1);
        let mut pending = VecDeque::from(vec![begin_word]);

        while let Some(word) = pending.pop_front() {
            let here = rung[&word];
            for n in dictionary.neighbours(&word) {
                if !rung.contains_key(&n) {
                    rung.insert(n.clone(), here + 1);
                    pending.push_back(n);
                }
            }
        }

        rung.get(&end_word).copied().unwrap_or(0)
    }
}
