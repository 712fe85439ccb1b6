use std::collections::VecDeque;

struct Solver {
    words: Vec<String>,
    adj: Vec<Vec<usize>>,
    level: Vec<i32>,
    trail: Vec<usize>,
    found: Vec<Vec<String>>,
}

impl Solver {
    fn new(words: Vec<String>) -> Self {
        let n = words.len();
        let mut adj = vec![vec![]; n];
        for i in 0..n {
            for j in 0..i {
                let pairs = words[i].bytes().zip(words[j].bytes());
                if pairs.filter(|(a, b)| a != b).count() == 1 {
                    adj[i].push(j);
                    adj[j].push(i);
                }
            }
        }
        Self {
            words,
            adj,
            level: vec![-1; n],
            trail: vec![],
            found: vec![],
        }
    }

    fn label(&mut self, root: usize) {
        self.level[root] = 0;
        let mut q = VecDeque::from([root]);
        while let Some(u) = q.pop_front() {
            for &v in &self.adj[u] {
                if self.level[v] < 0 {
                    self.level[v] = self.level[u] + 1;
                    q.push_back(v);
                }
            }
        }
    }

    fn gather(&mut self, u: usize) {
        self.trail.push(u);
        if self.level[u] == 0 {
            let ladder = self.trail.iter().rev().map(|&i| self.words[i].clone()).collect();
            self.found.push(ladder);
            return;
        }
        for v in self.adj[u].clone() {
            if self.level[v] == self.level[u] - 1 {
                self.gather(v);
            }
        }
        self.trail.pop();
    }
}

impl Solution {
    pub fn find_ladders(begin_word: String, end_word: String, mut word_list: Vec<String>) -> Vec<Vec<String>> {
        word_list.retain(|w| w != &begin_word);
        word_list.insert(0, begin_word);
        let Some(end) = word_list.iter().position(|w| w == &end_word) else {
            return vec![];
        };
        let mut solver = Solver::new(word_list);
        solver.label(0);
        solver.gather(end);
        solver.found
    }
}
