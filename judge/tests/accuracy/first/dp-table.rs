impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        fn step(a: &String, b: &String) -> bool {
            a.chars().zip(b.chars()).filter(|(x, y)| x != y).count() == 1
        }

        let n = word_list.len();
        let mut dp = vec![i32::MAX; n];
        for i in 0..n {
            if step(&begin_word, &word_list[i]) {
                dp[i] = 2;
            }
        }
        for i in 0..n {
            for j in 0..i {
                if dp[j] != i32::MAX && step(&word_list[j], &word_list[i]) {
                    dp[i] = dp[i].min(dp[j] + 1);
                }
            }
        }
        word_list
            .iter()
            .position(|w| *w == end_word)
            .map(|i| dp[i])
            .filter(|&d| d != i32::MAX)
            .unwrap_or(0)
    }
}
