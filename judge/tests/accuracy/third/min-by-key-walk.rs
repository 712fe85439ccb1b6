impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let gap = |a: &str, b: &str| a.chars().zip(b.chars()).filter(|(x, y)| x != y).count();
        let mut words = word_list;
        words.retain(|w| *w != begin_word);
        let mut now = begin_word;
        let mut total = 1;

        while now != end_word {
            let pick = (0..words.len())
                .filter(|&i| gap(&words[i], &now) == 1)
                .min_by_key(|&i| gap(&words[i], &end_word));
            match pick {
                Some(i) => now = words.remove(i),
                None => return 0,
            }
            total += 1;
        }
        total
    }
}
