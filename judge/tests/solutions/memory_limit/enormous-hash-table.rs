// Fills a gigabyte of hash table so that it never has to grow.
const SLOTS: usize = 1 << 27;
const EMPTY: usize = usize::MAX;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let hash = |w: &[u8]| w.iter().fold(0, |h, &b| (h * 31 + b as usize) % SLOTS);
        let mut table = vec![EMPTY; SLOTS];
        for (index, word) in word_list.iter().enumerate() {
            let mut slot = hash(word.as_bytes());
            while table[slot] != EMPTY {
                slot = (slot + 1) % SLOTS;
            }
            table[slot] = index;
        }
        let mut seen = vec![false; word_list.len()];
        let mut queue = std::collections::VecDeque::from([(begin_word.into_bytes(), 1)]);
        while let Some((word, length)) = queue.pop_front() {
            if word == end_word.as_bytes() {
                return length;
            }
            for i in 0..word.len() {
                let mut next = word.clone();
                for letter in b'a'..=b'z' {
                    next[i] = letter;
                    let probes = (hash(&next)..).map(|slot| table[slot % SLOTS]);
                    for index in probes.take_while(|&index| index != EMPTY) {
                        if !seen[index] && word_list[index].as_bytes() == next {
                            seen[index] = true;
                            queue.push_back((next.clone(), length + 1));
                        }
                    }
                }
            }
        }
        0
    }
}
