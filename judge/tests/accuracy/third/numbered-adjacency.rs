use std::collections::VecDeque;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        // node 0 is the start
        let mut nodes = vec![begin_word.clone()];
        nodes.extend(word_list.into_iter().filter(|w| *w != begin_word));
        let n = nodes.len();

        let target = match nodes.iter().position(|w| *w == end_word) {
            Some(t) => t,
            None => return 0,
        };

        let mut adj: Vec<Vec<usize>> = vec![Vec::new(); n];
        for i in 0..n {
            for j in i + 1..n {
                if Self::linked(nodes[i].as_bytes(), nodes[j].as_bytes()) {
                    adj[i].push(j);
                }
            }
        }

        let mut dist = vec![0; n];
        dist[0] = 1;
        let mut q = VecDeque::new();
        q.push_back(0);
        while let Some(u) = q.pop_front() {
            for &v in &adj[u] {
                if dist[v] == 0 {
                    dist[v] = dist[u] + 1;
                    q.push_back(v);
                }
            }
        }
        dist[target]
    }

    fn linked(a: &[u8], b: &[u8]) -> bool {
        let mut d = 0;
        for k in 0..a.len() {
            if a[k] != b[k] {
                d += 1;
                if d > 1 {
                    return false;
                }
            }
        }
        d == 1
    }
}
