impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        if !word_list.contains(&end_word) {
            return 0;
        }
        let close = |a: &String, b: &String| {
            let mut misses = a.bytes().zip(b.bytes()).filter(|(p, q)| p != q);
            misses.next().is_some() && misses.next().is_none()
        };

        let mut rest = word_list;
        let mut layer = vec![begin_word];
        let mut rungs = 1;
        while !layer.is_empty() {
            if layer.contains(&end_word) {
                break;
            }
            let (near, far): (Vec<String>, Vec<String>) = rest
                .into_iter()
                .partition(|w| layer.iter().any(|l| close(l, w)));
            layer = near;
            rest = far;
            rungs += 1;
        }
        rungs
    }
}
