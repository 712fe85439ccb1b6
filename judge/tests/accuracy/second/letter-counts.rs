use std::collections::VecDeque;

struct Entry {
    text: String,
    freq: [i8; 26],
    seen: bool,
}

impl Entry {
    fn new(text: String) -> Self {
        let mut freq = [0; 26];
        for b in text.bytes() {
            freq[(b - b'a') as usize] += 1;
        }
        Entry {
            text,
            freq,
            seen: false,
        }
    }

    fn can_become(&self, other: &Entry) -> bool {
        let mut delta = 0;
        for k in 0..26 {
            delta += (self.freq[k] - other.freq[k]).abs();
        }
        delta == 2
    }
}

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut entries: Vec<Entry> = word_list.into_iter().map(Entry::new).collect();
        entries.push(Entry::new(begin_word));
        let start = entries.len() - 1;
        entries[start].seen = true;

        let mut pending = VecDeque::new();
        pending.push_back((start, 1));
        while let Some((idx, moves)) = pending.pop_front() {
            if entries[idx].text == end_word {
                return moves;
            }
            for j in 0..entries.len() {
                if !entries[j].seen && entries[idx].can_become(&entries[j]) {
                    entries[j].seen = true;
                    pending.push_back((j, moves + 1));
                }
            }
        }
        0
    }
}
