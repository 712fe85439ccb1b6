use std::collections::{BinaryHeap, HashMap};

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct State {
    cost: i32,
    node: usize,
}

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut all = word_list;
        all.push(begin_word);
        let source = all.len() - 1;

        let mut groups: HashMap<(&str, &str), Vec<usize>> = HashMap::new();
        for (id, w) in all.iter().enumerate() {
            for i in 0..w.len() {
                groups.entry((&w[..i], &w[i + 1..])).or_insert_with(Vec::new).push(id);
            }
        }

        let mut done = vec![false; all.len()];
        let mut heap = BinaryHeap::new();
        heap.push(State { cost: 1, node: source });

        while let Some(State { cost, node }) = heap.pop() {
            if done[node] {
                continue;
            }
            done[node] = true;
            let w = &all[node];
            if *w == end_word {
                return cost;
            }
            for i in 0..w.len() {
                for &m in &groups[&(&w[..i], &w[i + 1..])] {
                    if !done[m] {
                        heap.push(State { cost: cost + 1, node: m });
                    }
                }
            }
        }
        0
    }
}
