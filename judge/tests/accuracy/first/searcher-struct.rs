struct Searcher {
    words: Vec<Vec<u8>>,
    taken: Vec<bool>,
    goal: Vec<u8>,
    best: i32,
}

impl Searcher {
    fn go(&mut self, cur: &[u8], len: i32) {
        if len >= self.best {
            return;
        }
        if cur == &self.goal[..] {
            self.best = len;
            return;
        }
        for i in 0..self.words.len() {
            if self.taken[i] {
                continue;
            }
            let diff = self.words[i].iter().zip(cur).filter(|(a, b)| a != b).count();
            if diff == 1 {
                let next = self.words[i].clone();
                self.taken[i] = true;
                self.go(&next, len + 1);
                self.taken[i] = false;
            }
        }
    }
}

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut s = Searcher {
            taken: vec![false; word_list.len()],
            words: word_list.into_iter().map(|w| w.into_bytes()).collect(),
            goal: end_word.into_bytes(),
            best: i32::MAX,
        };
        s.go(begin_word.as_bytes(), 1);
        if s.best == i32::MAX {
            0
        } else {
            s.best
        }
    }
}
