fn hamming(a: &str, b: &str) -> usize {
    a.bytes().zip(b.bytes()).filter(|(x, y)| x != y).count()
}

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, mut word_list: Vec<String>) -> i32 {
        if !word_list.contains(&end_word) {
            return 0;
        }
        let mut current = begin_word;
        let mut count = 1;
        while current != end_word {
            let pick = word_list
                .iter()
                .enumerate()
                .filter(|(_, w)| hamming(w, &current) == 1)
                .min_by_key(|(_, w)| hamming(w, &end_word))
                .map(|(i, _)| i);
            match pick {
                Some(i) => current = word_list.remove(i),
                None => return 0,
            }
            count += 1;
        }
        count
    }
}
