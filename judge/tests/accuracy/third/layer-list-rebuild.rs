impl Solution {
    pub fn find_ladders(begin_word: String, end_word: String, word_list: Vec<String>) -> Vec<Vec<String>> {
        fn step(a: &str, b: &str) -> bool {
            a.bytes().zip(b.bytes()).map(|(x, y)| (x != y) as u8).sum::<u8>() == 1
        }

        let mut remaining: Vec<String> = word_list.into_iter().filter(|w| *w != begin_word).collect();
        let mut layers: Vec<Vec<String>> = vec![vec![begin_word]];

        loop {
            let top = layers.last().unwrap();
            let fresh: Vec<String> = remaining.iter().filter(|w| top.iter().any(|t| step(t, w))).cloned().collect();
            if fresh.is_empty() {
                return Vec::new();
            }
            if fresh.contains(&end_word) {
                break;
            }
            remaining.retain(|w| !fresh.contains(w));
            layers.push(fresh);
        }

        let mut ladders = vec![vec![end_word]];
        while let Some(layer) = layers.pop() {
            let mut extended = Vec::new();
            for ladder in &ladders {
                for w in layer.iter().filter(|w| step(w, ladder.last().unwrap())) {
                    let mut copy = ladder.clone();
                    copy.push(w.clone());
                    extended.push(copy);
                }
            }
            ladders = extended;
        }
        ladders
    }
}
