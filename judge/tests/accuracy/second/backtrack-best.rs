impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        if !word_list.contains(&end_word) {
            return 0;
        }
        let mut taken = vec![false; word_list.len()];
        let mut best = i32::MAX;
        Self::explore(&begin_word, &end_word, &word_list, &mut taken, 1, &mut best);
        if best == i32::MAX {
            0
        } else {
            best
        }
    }

    fn explore(cur: &str, end: &str, list: &[String], taken: &mut [bool], len: i32, best: &mut i32) {
        if len >= *best {
            return;
        }
        if cur == end {
            *best = len;
            return;
        }
        for (i, w) in list.iter().enumerate() {
            if taken[i] {
                continue;
            }
            let diff = cur.chars().zip(w.chars()).filter(|(a, b)| a != b).count();
            if diff == 1 {
                taken[i] = true;
                Self::explore(w, end, list, taken, len + 1, best);
                taken[i] = false;
            }
        }
    }
}
