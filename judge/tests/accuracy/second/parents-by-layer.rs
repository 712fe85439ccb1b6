use std::collections::{HashMap, HashSet};

impl Solution {
    pub fn find_ladders(begin_word: String, end_word: String, word_list: Vec<String>) -> Vec<Vec<String>> {
        let mut dict: HashSet<String> = word_list.into_iter().collect();
        dict.remove(&begin_word);
        let mut parents: HashMap<String, Vec<String>> = HashMap::new();
        let mut layer = HashSet::from([begin_word.clone()]);

        while !layer.is_empty() && !layer.contains(&end_word) {
            let mut next_layer = HashSet::new();
            for word in &layer {
                for i in 0..word.len() {
                    for c in 'a'..='z' {
                        let cand = format!("{}{}{}", &word[..i], c, &word[i + 1..]);
                        if dict.contains(&cand) {
                            dict.remove(&cand);
                            parents.entry(cand.clone()).or_default().push(word.clone());
                            next_layer.insert(cand);
                        }
                    }
                }
            }
            layer = next_layer;
        }

        let mut result = Vec::new();
        let mut path = vec![end_word];
        Self::unwind(&begin_word, &parents, &mut path, &mut result);
        result
    }

    fn unwind(
        begin: &String,
        parents: &HashMap<String, Vec<String>>,
        path: &mut Vec<String>,
        result: &mut Vec<Vec<String>>,
    ) {
        let last = path.last().unwrap();
        if last == begin {
            result.push(path.iter().rev().cloned().collect());
            return;
        }
        if let Some(list) = parents.get(last) {
            for p in list {
                path.push(p.clone());
                Self::unwind(begin, parents, path, result);
                path.pop();
            }
        }
    }
}
