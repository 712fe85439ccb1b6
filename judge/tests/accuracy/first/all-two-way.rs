use std::collections::{HashMap, HashSet};

impl Solution {
    pub fn find_ladders(begin_word: String, end_word: String, word_list: Vec<String>) -> Vec<Vec<String>> {
        let mut dict: HashSet<String> = word_list.into_iter().collect();
        if !dict.contains(&end_word) {
            return vec![];
        }
        let mut parents: HashMap<String, Vec<String>> = HashMap::new();
        let mut a = HashSet::from([begin_word.clone()]);
        let mut b = HashSet::from([end_word.clone()]);
        let mut met = false;
        while !met && !a.is_empty() {
            if a.len() > b.len() {
                std::mem::swap(&mut a, &mut b);
            }
            dict.retain(|w| !a.contains(w) && !b.contains(w));
            let mut next = HashSet::new();
            for word in &a {
                for i in 0..word.len() {
                    for c in b'a'..=b'z' {
                        let mut bytes = word.as_bytes().to_vec();
                        bytes[i] = c;
                        let cand = String::from_utf8(bytes).unwrap();
                        if b.contains(&cand) {
                            met = true;
                        } else if dict.contains(&cand) {
                            next.insert(cand.clone());
                        } else {
                            continue;
                        }
                        parents.entry(cand).or_default().push(word.clone());
                    }
                }
            }
            a = next;
        }
        Self::paths_to(&end_word, &begin_word, &parents)
    }

    fn paths_to(word: &String, begin: &String, parents: &HashMap<String, Vec<String>>) -> Vec<Vec<String>> {
        if word == begin {
            return vec![vec![begin.clone()]];
        }
        let mut all = vec![];
        for p in parents.get(word).into_iter().flatten() {
            for mut path in Self::paths_to(p, begin, parents) {
                path.push(word.clone());
                all.push(path);
            }
        }
        all
    }
}
