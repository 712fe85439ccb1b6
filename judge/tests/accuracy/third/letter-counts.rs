use std::collections::VecDeque;

impl Solution {
    pub fn similar(a: &String, b: &String) -> bool {
        let mut freq = [0i32; 26];
        for c in a.bytes() {
            freq[(c - b'a') as usize] += 1;
        }
        for c in b.bytes() {
            freq[(c - b'a') as usize] -= 1;
        }
        freq.iter().map(|f| f.abs()).sum::<i32>() == 2
    }

    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        if !word_list.contains(&end_word) {
            return 0;
        }
        let mut slots: Vec<Option<String>> = word_list.into_iter().map(Some).collect();
        let mut dq = VecDeque::new();
        dq.push_back((begin_word, 1));
        while let Some(item) = dq.pop_front() {
            if item.0 == end_word {
                return item.1;
            }
            for slot in slots.iter_mut() {
                if slot.is_some() && Self::similar(&item.0, slot.as_ref().unwrap()) {
                    dq.push_back((slot.take().unwrap(), item.1 + 1));
                }
            }
        }
        -1
    }
}
