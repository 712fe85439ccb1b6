use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn find_ladders(begin_word: String, end_word: String, word_list: Vec<String>) -> Vec<Vec<String>> {
        let mut dict: HashSet<String> = word_list.into_iter().collect();
        dict.remove(&begin_word);
        let mut result = vec![];
        let mut queue = VecDeque::from([vec![begin_word]]);
        while !queue.is_empty() && result.is_empty() {
            for _ in 0..queue.len() {
                let path = queue.pop_front().unwrap();
                let last = path.last().unwrap();
                for i in 0..last.len() {
                    for c in 'a'..='z' {
                        let next = format!("{}{}{}", &last[..i], c, &last[i + 1..]);
                        if !dict.contains(&next) {
                            continue;
                        }
                        let mut longer = path.clone();
                        longer.push(next.clone());
                        if next == end_word {
                            result.push(longer);
                        } else {
                            dict.remove(&next);
                            queue.push_back(longer);
                        }
                    }
                }
            }
        }
        result
    }
}
