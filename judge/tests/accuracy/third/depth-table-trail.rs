use std::collections::{HashMap, VecDeque};

fn one_off(a: &str, b: &str) -> bool {
    a.chars().zip(b.chars()).filter(|p| p.0 != p.1).count() == 1
}

fn walk<'a>(w: &'a str, depth: &HashMap<&'a str, u32>, trail: &mut Vec<&'a str>, res: &mut Vec<Vec<String>>) {
    trail.push(w);
    if depth[w] == 0 {
        res.push(trail.iter().rev().map(|s| s.to_string()).collect());
        return;
    }
    let want = depth[w] - 1;
    for (&p, &d) in depth {
        if d == want && one_off(p, w) {
            walk(p, depth, trail, res);
        }
    }
    trail.pop();
}

impl Solution {
    pub fn find_ladders(begin_word: String, end_word: String, word_list: Vec<String>) -> Vec<Vec<String>> {
        let mut depth: HashMap<&str, u32> = HashMap::new();
        depth.insert(&begin_word, 0);
        let mut q = VecDeque::from([begin_word.as_str()]);
        while let Some(w) = q.pop_front() {
            let d = depth[w];
            for x in word_list.iter() {
                if one_off(w, x) && !depth.contains_key(x.as_str()) {
                    depth.insert(x, d + 1);
                    q.push_back(x);
                }
            }
        }

        let mut res = vec![];
        if depth.contains_key(end_word.as_str()) {
            walk(&end_word, &depth, &mut vec![], &mut res);
        }
        res
    }
}
