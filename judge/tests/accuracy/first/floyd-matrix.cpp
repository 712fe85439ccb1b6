class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        vector<string> w = wordList;
        w.push_back(beginWord);
        int n = w.size();
        const int INF = 10000;
        vector<vector<short>> d(n, vector<short>(n, INF));
        int target = -1;
        for (int i = 0; i < n; i++) {
            if (w[i] == endWord) {
                target = i;
            }
            for (int j = 0; j < n; j++) {
                int diff = 0;
                for (int k = 0; k < (int)w[i].size(); k++) {
                    diff += w[i][k] != w[j][k];
                }
                if (diff <= 1) {
                    d[i][j] = diff;
                }
            }
        }
        if (target == -1) {
            return 0;
        }
        for (int k = 0; k < n; k++) {
            for (int i = 0; i < n; i++) {
                for (int j = 0; j < n; j++) {
                    if (d[i][k] + d[k][j] < d[i][j]) {
                        d[i][j] = d[i][k] + d[k][j];
                    }
                }
            }
        }
        return d[n - 1][target] == INF ? 0 : d[n - 1][target] + 1;
    }
};
