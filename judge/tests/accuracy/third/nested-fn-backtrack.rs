use std::collections::HashSet;

impl Solution {
    pub fn find_ladders(begin_word: String, end_word: String, word_list: Vec<String>) -> Vec<Vec<String>> {
        fn go(target: &[u8], set: &HashSet<String>, acc: &mut Vec<String>, out: &mut Vec<Vec<String>>) {
            let cur = acc.last().unwrap().clone().into_bytes();
            if cur == target {
                out.push(acc.to_vec());
                return;
            }
            for i in 0..cur.len() {
                if cur[i] != target[i] {
                    let mut nb = cur.clone();
                    nb[i] = target[i];
                    let nb = String::from_utf8(nb).unwrap();
                    if set.contains(&nb) {
                        acc.push(nb);
                        go(target, set, acc, out);
                        acc.pop();
                    }
                }
            }
        }

        let set = word_list.into_iter().collect();
        let mut out = vec![];
        go(end_word.as_bytes(), &set, &mut vec![begin_word], &mut out);
        out
    }
}
