class Solution {
    bool adjacent(const string& a, const string& b) {
        int cnt = 0;
        for (size_t i = 0; i < a.size() && cnt < 2; i++) {
            cnt += a[i] != b[i];
        }
        return cnt == 1;
    }

public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        wordList.push_back(beginWord);
        int n = wordList.size();
        int dst = find(wordList.begin(), wordList.end(), endWord) - wordList.begin();
        if (dst == n) {
            return 0;
        }
        vector<vector<int>> adj(n);
        for (int i = 0; i < n; i++) {
            for (int j = i + 1; j < n; j++) {
                if (adjacent(wordList[i], wordList[j])) {
                    adj[i].push_back(j);
                    adj[j].push_back(i);
                }
            }
        }
        vector<int> dist(n, INT_MAX);
        dist[n - 1] = 1;
        queue<int> q;
        q.push(n - 1);
        while (!q.empty()) {
            int u = q.front();
            q.pop();
            for (int v : adj[u]) {
                if (dist[v] > dist[u] + 1) {
                    dist[v] = dist[u] + 1;
                    q.push(v);
                }
            }
        }
        return dist[dst];
    }
};
