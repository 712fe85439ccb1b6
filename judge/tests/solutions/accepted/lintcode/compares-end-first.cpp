// LintCode's rules and signature, with every argument a reference.
class Solution {
public:
    int ladderLength(string &start, string &end, unordered_set<string> &dict) {
        if (start == end) return 1;
        queue<pair<string, int>> q;
        for (q.emplace(start, 1); !q.empty(); q.pop()) {
            auto [word, length] = q.front();
            for (size_t i = 0; i < word.size(); i++) {
                string next = word;
                for (next[i] = 'a'; next[i] <= 'z'; next[i]++) {
                    if (next == end) return length + 1;
                    if (dict.erase(next)) q.emplace(next, length + 1);
                }
            }
        }
        return 0;
    }
};
