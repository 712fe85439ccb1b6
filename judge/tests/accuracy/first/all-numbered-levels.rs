use std::collections::VecDeque;

struct Ladder {
    words: Vec<String>,
    adj: Vec<Vec<usize>>,
    level: Vec<i32>,
}

impl Ladder {
    fn new(words: Vec<String>) -> Self {
        let n = words.len();
        let adj = (0..n)
            .map(|i| {
                (0..n)
                    .filter(|&j| words[i].bytes().zip(words[j].bytes()).filter(|(a, b)| a != b).count() == 1)
                    .collect()
            })
            .collect();
        Ladder { words, adj, level: vec![-1; n] }
    }

    fn bfs(&mut self, start: usize) {
        self.level[start] = 0;
        let mut q = VecDeque::from([start]);
        while let Some(u) = q.pop_front() {
            for &v in &self.adj[u] {
                if self.level[v] == -1 {
                    self.level[v] = self.level[u] + 1;
                    q.push_back(v);
                }
            }
        }
    }

    fn dfs(&self, u: usize, goal: usize, path: &mut Vec<String>, res: &mut Vec<Vec<String>>) {
        path.push(self.words[u].clone());
        if u == goal {
            res.push(path.clone());
        } else {
            for &v in &self.adj[u] {
                if self.level[v] == self.level[u] + 1 {
                    self.dfs(v, goal, path, res);
                }
            }
        }
        path.pop();
    }
}

impl Solution {
    pub fn find_ladders(begin_word: String, end_word: String, mut word_list: Vec<String>) -> Vec<Vec<String>> {
        word_list.retain(|w| *w != begin_word);
        word_list.insert(0, begin_word);
        let mut res = vec![];
        if let Some(goal) = word_list.iter().position(|w| *w == end_word) {
            let mut ladder = Ladder::new(word_list);
            ladder.bfs(0);
            ladder.dfs(0, goal, &mut vec![], &mut res);
        }
        res
    }
}
