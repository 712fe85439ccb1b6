use std::collections::HashSet;

impl Solution {
    pub fn find_ladders(begin_word: String, end_word: String, word_list: Vec<String>) -> Vec<Vec<String>> {
        let mut left: HashSet<String> = word_list.into_iter().collect();
        left.remove(&begin_word);
        let mut paths = vec![vec![begin_word]];
        while !paths.is_empty() {
            let mut grown: Vec<Vec<String>> = Vec::new();
            for path in &paths {
                let tail = &path[path.len() - 1];
                for w in &left {
                    if w.chars().zip(tail.chars()).filter(|(a, b)| a != b).count() == 1 {
                        let mut p = path.clone();
                        p.push(w.clone());
                        grown.push(p);
                    }
                }
            }
            for p in &grown {
                left.remove(p.last().unwrap());
            }
            if grown.iter().any(|p| p.last() == Some(&end_word)) {
                return grown.into_iter().filter(|p| p.last() == Some(&end_word)).collect();
            }
            paths = grown;
        }
        vec![]
    }
}
