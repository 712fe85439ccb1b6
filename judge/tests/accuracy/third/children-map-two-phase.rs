use std::collections::{HashMap, HashSet};

type Children = HashMap<String, Vec<String>>;

impl Solution {
    pub fn find_ladders(begin_word: String, end_word: String, word_list: Vec<String>) -> Vec<Vec<String>> {
        // phase 1
        let mut unseen: HashSet<String> = word_list.into_iter().collect();
        let mut children = Children::new();
        let mut row = HashSet::from([begin_word.clone()]);
        while !row.is_empty() && !row.contains(&end_word) {
            unseen.retain(|w| !row.contains(w));
            let mut below = HashSet::new();
            for a in &row {
                for b in &unseen {
                    if a.bytes().zip(b.bytes()).filter(|(p, q)| p != q).count() == 1 {
                        children.entry(a.clone()).or_default().push(b.clone());
                        below.insert(b.clone());
                    }
                }
            }
            row = below;
        }

        // phase 2
        let mut all = vec![];
        Self::gather(&children, &end_word, &mut vec![begin_word], &mut all);
        all
    }

    fn gather(children: &Children, end: &str, seq: &mut Vec<String>, all: &mut Vec<Vec<String>>) {
        let at = seq[seq.len() - 1].clone();
        if at == end {
            all.push(seq.clone());
        } else if let Some(list) = children.get(&at) {
            for c in list {
                seq.push(c.clone());
                Self::gather(children, end, seq, all);
                seq.pop();
            }
        }
    }
}
