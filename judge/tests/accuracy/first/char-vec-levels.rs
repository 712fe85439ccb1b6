use std::collections::HashSet;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut unused: HashSet<String> = HashSet::from_iter(word_list);
        unused.remove(&begin_word);
        let mut layer = vec![begin_word];
        let mut length = 1;
        while !layer.is_empty() {
            let mut next_layer = vec![];
            for word in &layer {
                let mut chars: Vec<char> = word.chars().collect();
                for i in 0..chars.len() {
                    for c in 'a'..='z' {
                        chars[i] = c;
                        let candidate: String = chars.iter().collect();
                        if unused.remove(&candidate) {
                            if candidate == end_word {
                                return length + 1;
                            }
                            next_layer.push(candidate);
                        }
                    }
                }
            }
            layer = next_layer;
            length += 1;
        }
        0
    }
}
