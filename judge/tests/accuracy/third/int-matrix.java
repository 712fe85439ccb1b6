import java.util.*;

class Solution {
    static final int FAR = 100000;

    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        List<String> all = new ArrayList<>(wordList);
        int to = all.indexOf(endWord);
        if (to == -1) return 0;
        if (!all.contains(beginWord)) all.add(beginWord);
        int from = all.indexOf(beginWord);
        int n = all.size();

        int[][] d = new int[n][n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < i; j++) {
                String x = all.get(i), y = all.get(j);
                int cnt = 0;
                for (int p = 0; p < x.length() && cnt < 2; p++) {
                    if (x.charAt(p) != y.charAt(p)) cnt++;
                }
                d[i][j] = d[j][i] = cnt == 1 ? 1 : FAR;
            }
        }

        for (int k = 0; k < n; k++)
            for (int i = 0; i < n; i++)
                for (int j = 0; j < n; j++)
                    d[i][j] = Math.min(d[i][j], d[i][k] + d[k][j]);

        return d[from][to] >= FAR ? 0 : d[from][to] + 1;
    }
}
