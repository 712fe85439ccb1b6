// Dijkstra's algorithm with every step costing one.
class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        unordered_map<string, int> dist;
        for (auto& w : wordList) dist[w] = INT_MAX;
        using Entry = pair<int, string>;
        priority_queue<Entry, vector<Entry>, greater<>> pq;
        pq.emplace(dist[beginWord] = 1, beginWord);
        while (!pq.empty()) {
            auto [d, word] = pq.top();
            pq.pop();
            if (word == endWord) return d;
            for (size_t i = 0; i < word.size(); ++i) {
                string next = word;
                for (next[i] = 'a'; next[i] <= 'z'; ++next[i]) {
                    auto it = dist.find(next);
                    if (it != dist.end() && d + 1 < it->second) pq.emplace(it->second = d + 1, next);
                }
            }
        }
        return 0;
    }
};
