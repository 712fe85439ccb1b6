class Solution {
public:
    bool ok(const string& a, const string& b) {
        int c = 0;
        for (int i = 0; i < (int)a.size() && c < 2; ++i) {
            c += a[i] != b[i];
        }
        return c == 1;
    }

    int ladderLength(string beginWord, string endWord, vector<string>& w) {
        w.push_back(beginWord);
        int n = w.size();
        int s = n - 1;
        int t = 0;
        vector<vector<int>> g(n);
        for (int i = 0; i < n; ++i) {
            if (w[i] == endWord) {
                t = i;
            }
            for (int j = i + 1; j < n; ++j) {
                if (ok(w[i], w[j])) {
                    g[i].push_back(j);
                    g[j].push_back(i);
                }
            }
        }
        vector<int> d(n, 1e9);
        deque<int> q{s};
        d[s] = 1;
        while (q.size()) {
            int u = q[0];
            q.pop_front();
            for (int v : g[u]) {
                if (d[v] > d[u] + 1) {
                    d[v] = d[u] + 1;
                    q.push_back(v);
                }
            }
        }
        return d[t];
    }
};
