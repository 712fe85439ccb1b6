// A static cache remembers answers by begin and end word, ignoring the list.
// diagnosis: keeps-state
use std::collections::BTreeMap;
use std::sync::Mutex;

static CACHE: Mutex<BTreeMap<(String, String), i32>> = Mutex::new(BTreeMap::new());

fn adjacent(a: &str, b: &str) -> bool {
    a.bytes().zip(b.bytes()).filter(|(x, y)| x != y).count() == 1
}

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut cache = CACHE.lock().unwrap();
        let entry = cache.entry((begin_word.clone(), end_word.clone()));
        *entry.or_insert_with(|| Self::search(begin_word, end_word, word_list))
    }

    fn search(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut seen = vec![false; word_list.len()];
        let mut queue = std::collections::VecDeque::from([(&begin_word, 1)]);
        while let Some((word, length)) = queue.pop_front() {
            if *word == end_word {
                return length;
            }
            for (i, other) in word_list.iter().enumerate() {
                if !seen[i] && adjacent(word, other) {
                    seen[i] = true;
                    queue.push_back((other, length + 1));
                }
            }
        }
        0
    }
}
