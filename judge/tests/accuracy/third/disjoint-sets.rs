use std::collections::HashMap;

struct Dsu(Vec<usize>);

impl Dsu {
    fn root(&mut self, mut x: usize) -> usize {
        while self.0[x] != x {
            self.0[x] = self.0[self.0[x]];
            x = self.0[x];
        }
        x
    }
    fn join(&mut self, a: usize, b: usize) {
        let (a, b) = (self.root(a), self.root(b));
        self.0[a] = b;
    }
}

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, mut word_list: Vec<String>) -> i32 {
        let e = match word_list.iter().position(|w| *w == end_word) {
            None => return 0,
            Some(e) => e,
        };
        let b = word_list.len();
        word_list.push(begin_word.clone());

        let mut buckets: HashMap<Vec<u8>, Vec<usize>> = HashMap::new();
        for (id, w) in word_list.iter().enumerate() {
            for k in 0..w.len() {
                let mut mask = w.as_bytes().to_vec();
                mask[k] = b'_';
                buckets.entry(mask).or_default().push(id);
            }
        }

        let mut dsu = Dsu((0..=b).collect());
        for ids in buckets.values() {
            for pair in ids.windows(2) {
                dsu.join(pair[0], pair[1]);
            }
        }
        if dsu.root(b) != dsu.root(e) {
            return 0;
        }
        let changes = begin_word.bytes().zip(end_word.bytes()).filter(|(x, y)| x != y).count();
        changes as i32 + 1
    }
}
