// Reads the front of the queue and never pops it.
class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        unordered_set<string> dict(wordList.begin(), wordList.end());
        if (!dict.count(endWord)) return 0;
        queue<pair<string, int>> q;
        q.push({beginWord, 1});
        while (!q.empty()) {
            auto [word, steps] = q.front();
            for (size_t i = 0; i < word.size(); i++) {
                string next = word;
                for (next[i] = 'a'; next[i] <= 'z'; next[i]++) {
                    if (next == endWord) return steps + 1;
                    if (dict.erase(next)) q.push({next, steps + 1});
                }
            }
        }
        return 0;
    }
};
