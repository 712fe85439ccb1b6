fn hamming(a: &str, b: &str) -> usize {
    a.chars().zip(b.chars()).filter(|(x, y)| x != y).count()
}

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut left = word_list;
        left.retain(|w| *w != begin_word);
        let mut current = begin_word;
        let mut total = 1;

        while current != end_word {
            let pick = left
                .iter()
                .enumerate()
                .filter(|(_, w)| hamming(w, &current) == 1)
                .min_by_key(|(_, w)| hamming(w, &end_word))
                .map(|(i, _)| i);
            match pick {
                Some(i) => {
                    current = left.remove(i);
                    total += 1;
                }
                None => return 0,
            }
        }
        total
    }
}
