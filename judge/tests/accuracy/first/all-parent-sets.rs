use std::collections::HashMap;
use std::collections::HashSet;

impl Solution {
    pub fn find_ladders(begin_word: String, end_word: String, word_list: Vec<String>) -> Vec<Vec<String>> {
        let mut unseen: HashSet<String> = word_list.into_iter().collect();
        let mut parents: HashMap<String, Vec<String>> = HashMap::new();
        let mut level = vec![begin_word.clone()];
        while !level.is_empty() && !parents.contains_key(&end_word) {
            for w in &level {
                unseen.remove(w);
            }
            let mut upcoming = Vec::new();
            for w in &level {
                for cand in &unseen {
                    if w.bytes().zip(cand.bytes()).filter(|(a, b)| a != b).count() == 1 {
                        parents.entry(cand.clone()).or_insert_with(Vec::new).push(w.clone());
                        upcoming.push(cand.clone());
                    }
                }
            }
            level = upcoming;
        }

        let mut answer = Vec::new();
        let mut stack = vec![vec![end_word]];
        while let Some(partial) = stack.pop() {
            if partial[0] == begin_word {
                answer.push(partial);
            } else if let Some(ps) = parents.get(&partial[0]) {
                for p in ps {
                    let mut longer = partial.clone();
                    longer.insert(0, p.clone());
                    stack.push(longer);
                }
            }
        }
        answer
    }
}
