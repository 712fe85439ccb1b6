use std::collections::{HashMap, VecDeque};

fn close(a: &str, b: &str) -> bool {
    a.bytes().zip(b.bytes()).filter(|(x, y)| x != y).count() == 1
}

fn collect(word: &str, depth: &HashMap<&str, usize>, path: &mut Vec<String>, out: &mut Vec<Vec<String>>) {
    path.push(word.to_string());
    let d = depth[word];
    if d == 0 {
        out.push(path.clone());
    } else {
        for (prev, &pd) in depth {
            if pd + 1 == d && close(prev, word) {
                collect(prev, depth, path, out);
            }
        }
    }
    path.pop();
}

impl Solution {
    pub fn find_ladders(begin_word: String, end_word: String, word_list: Vec<String>) -> Vec<Vec<String>> {
        let mut depth: HashMap<&str, usize> = HashMap::new();
        depth.insert(&begin_word, 0);
        let mut queue = VecDeque::from([begin_word.as_str()]);
        while let Some(cur) = queue.pop_front() {
            let d = depth[cur];
            for w in &word_list {
                if !depth.contains_key(w.as_str()) && close(cur, w) {
                    depth.insert(w, d + 1);
                    queue.push_back(w);
                }
            }
        }
        let mut out = Vec::new();
        if depth.contains_key(end_word.as_str()) {
            collect(&end_word, &depth, &mut Vec::new(), &mut out);
        }
        out
    }
}
