use std::collections::{HashMap, HashSet};

impl Solution {
    pub fn find_ladders(begin_word: String, end_word: String, word_list: Vec<String>) -> Vec<Vec<String>> {
        let mut rest: HashSet<&str> = word_list.iter().map(|w| w.as_str()).collect();
        if !rest.contains(end_word.as_str()) {
            return vec![];
        }
        let mut a = HashSet::from([begin_word.as_str()]);
        let mut b = HashSet::from([end_word.as_str()]);
        let mut succ: HashMap<&str, Vec<&str>> = HashMap::new();
        let mut forward = true;
        let mut met = false;

        while !a.is_empty() && !met {
            if a.len() > b.len() {
                std::mem::swap(&mut a, &mut b);
            }
            rest.retain(|w| !a.contains(w) && !b.contains(w));
            let mut fresh = HashSet::new();
            for &u in &a {
                for &v in rest.iter().chain(b.iter()) {
                    if u.bytes().zip(v.bytes()).filter(|(x, y)| x != y).count() != 1 {
                        continue;
                    }
                    met |= b.contains(v);
                    fresh.insert(v);
                    let (from, to) = if forward { (u, v) } else { (v, u) };
                    succ.entry(from).or_default().push(to);
                }
                if met {
                    break;
                }
            }
            a = fresh;
        }

        Self::expand(&begin_word, &end_word, &succ)
    }

    fn expand(w: &str, end: &str, succ: &HashMap<&str, Vec<&str>>) -> Vec<Vec<String>> {
        if w == end {
            return vec![vec![w.to_string()]];
        }
        succ.get(w)
            .into_iter()
            .flatten()
            .flat_map(|n| Self::expand(n, end, succ))
            .map(|mut tail| {
                tail.insert(0, w.to_string());
                tail
            })
            .collect()
    }
}
