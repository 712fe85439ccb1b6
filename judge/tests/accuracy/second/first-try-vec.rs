use std::collections::HashSet;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut queue = Vec::new();
        let mut checked = HashSet::new();
        queue.push((begin_word.clone(), 1));
        checked.insert(begin_word.clone());

        while queue.len() != 0 {
            let item = queue.pop().unwrap();
            if item.0 == end_word {
                return item.1;
            }
            let first: Vec<char> = item.0.chars().collect();
            for word in word_list.iter() {
                if checked.contains(word) {
                    continue;
                }
                let second: Vec<char> = word.chars().collect();
                let mut different = 0;
                for i in 0..first.len() - 1 {
                    if first[i] != second[i] {
                        different = different + 1;
                    }
                }
                if different <= 1 {
                    checked.insert(word.clone());
                    queue.push((word.clone(), item.1 + 1));
                }
            }
        }
        return -1;
    }
}
