impl Solution {
    pub fn find_ladders(begin_word: String, end_word: String, word_list: Vec<String>) -> Vec<Vec<String>> {
        fn go<'a>(limit: usize, end: &str, list: &'a [String], chain: &mut Vec<&'a str>, acc: &mut Vec<Vec<String>>) {
            let tip = *chain.last().unwrap();
            if chain.len() == limit {
                if tip == end {
                    acc.push(chain.iter().map(|s| s.to_string()).collect());
                }
                return;
            }
            for w in list {
                let gap = tip.bytes().zip(w.bytes()).filter(|(a, b)| a != b).count();
                if gap == 1 && !chain.contains(&w.as_str()) {
                    chain.push(w);
                    go(limit, end, list, chain, acc);
                    chain.pop();
                }
            }
        }

        let mut acc = vec![];
        if !word_list.contains(&end_word) {
            return acc;
        }
        for limit in 2..=word_list.len() + 1 {
            go(limit, &end_word, &word_list, &mut vec![begin_word.as_str()], &mut acc);
            if !acc.is_empty() {
                break;
            }
        }
        acc
    }
}
