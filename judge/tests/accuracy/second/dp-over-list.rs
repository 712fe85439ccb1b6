impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        const INF: i32 = 1_000_000;
        let n = word_list.len();
        let ok = |a: &String, b: &String| -> bool {
            let (a, b) = (a.as_bytes(), b.as_bytes());
            (0..a.len()).filter(|&k| a[k] != b[k]).count() == 1
        };

        // dp[i] = length of the best ladder ending at word i
        let mut dp = vec![INF; n];
        for i in 0..n {
            if ok(&begin_word, &word_list[i]) {
                dp[i] = 2;
            }
        }
        for i in 0..n {
            for j in 0..i {
                if ok(&word_list[j], &word_list[i]) {
                    dp[i] = dp[i].min(dp[j] + 1);
                }
            }
        }

        for i in 0..n {
            if word_list[i] == end_word && dp[i] < INF {
                return dp[i];
            }
        }
        0
    }
}
