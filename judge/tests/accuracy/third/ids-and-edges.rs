use std::collections::{HashMap, VecDeque};

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let ids: HashMap<&[u8], usize> = word_list.iter().enumerate().map(|(i, w)| (w.as_bytes(), i)).collect();
        if !ids.contains_key(end_word.as_bytes()) {
            return 0;
        }

        let mut edges = vec![Vec::new(); ids.len()];
        for (i, w) in word_list.iter().enumerate() {
            for p in 0..w.len() {
                let mut probe = w.as_bytes().to_owned();
                for c in probe[p] + 1..=b'z' {
                    probe[p] = c;
                    if let Some(&j) = ids.get(probe.as_slice()) {
                        edges[i].push(j);
                        edges[j].push(i);
                    }
                }
            }
        }

        let src = ids[begin_word.as_bytes()];
        let dst = ids[end_word.as_bytes()];
        let mut level = vec![0u8; edges.len()];
        level[src] = 1;
        let mut bfs = VecDeque::from([src]);
        while let Some(x) = bfs.pop_front() {
            if x == dst {
                return level[x] as i32;
            }
            for &y in edges[x].iter() {
                if level[y] == 0 {
                    level[y] = level[x] + 1;
                    bfs.push_back(y);
                }
            }
        }
        0
    }
}
