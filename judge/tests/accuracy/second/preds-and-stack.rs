use std::collections::VecDeque;

impl Solution {
    pub fn find_ladders(begin_word: String, end_word: String, word_list: Vec<String>) -> Vec<Vec<String>> {
        let mut ws: Vec<&String> = word_list.iter().filter(|w| **w != begin_word).collect();
        ws.push(&begin_word);
        let n = ws.len();
        let s = n - 1;
        let t = match ws.iter().position(|w| **w == end_word) {
            None => return Vec::new(),
            Some(i) => i,
        };
        let step = |i: usize, j: usize| ws[i].bytes().zip(ws[j].bytes()).filter(|(a, b)| a != b).count() == 1;

        let mut d = vec![usize::MAX; n];
        let mut pre = vec![Vec::new(); n];
        let mut dq = VecDeque::new();
        d[s] = 0;
        dq.push_back(s);
        while let Some(u) = dq.pop_front() {
            if u == t {
                break;
            }
            for v in 0..n {
                if d[u] + 1 <= d[v] && step(u, v) {
                    d[v] = d[u] + 1;
                    pre[v].push(u);
                    dq.push_back(v);
                }
            }
        }

        let mut res = Vec::new();
        let mut stack = vec![vec![t]];
        while let Some(p) = stack.pop() {
            let top = p[p.len() - 1];
            if top == s {
                res.push(p.iter().rev().map(|&i| ws[i].clone()).collect());
                continue;
            }
            for &u in &pre[top] {
                let mut longer = p.clone();
                longer.push(u);
                stack.push(longer);
            }
        }
        res
    }
}
