use std::collections::{HashMap, HashSet};

impl Solution {
    pub fn find_ladders(begin_word: String, end_word: String, word_list: Vec<String>) -> Vec<Vec<String>> {
        let mut dict: HashSet<String> = word_list.into_iter().collect();
        dict.remove(&begin_word);
        let mut parents: HashMap<String, Vec<String>> = HashMap::new();
        let mut level = vec![begin_word.clone()];

        while !level.is_empty() && !parents.contains_key(&end_word) {
            let mut next = Vec::new();
            for word in &level {
                for i in 0..word.len() {
                    let mut bytes = word.clone().into_bytes();
                    for c in b'a'..=b'z' {
                        bytes[i] = c;
                        let cand = String::from_utf8(bytes.clone()).unwrap();
                        if dict.contains(&cand) {
                            dict.remove(&cand);
                            parents.entry(cand.clone()).or_default().push(word.clone());
                            next.push(cand);
                        }
                    }
                }
            }
            level = next;
        }

        Self::unwind(&end_word, &begin_word, &parents)
    }

    fn unwind(word: &String, begin: &String, parents: &HashMap<String, Vec<String>>) -> Vec<Vec<String>> {
        if word == begin {
            return vec![vec![word.clone()]];
        }
        let mut out = vec![];
        for p in parents.get(word).into_iter().flatten() {
            for mut path in Self::unwind(p, begin, parents) {
                path.push(word.clone());
                out.push(path);
            }
        }
        out
    }
}
