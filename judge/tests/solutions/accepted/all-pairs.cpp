// Compares each dequeued word with every word in the list.
class Solution {
    bool adjacent(const string& a, const string& b) {
        int diff = 0;
        for (size_t i = 0; i < a.size() && diff < 2; i++) diff += a[i] != b[i];
        return diff == 1;
    }

public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        vector<bool> seen(wordList.size());
        queue<pair<string, int>> q;
        q.push({beginWord, 1});
        for (; !q.empty(); q.pop()) {
            auto [word, steps] = q.front();
            if (word == endWord) return steps;
            for (size_t i = 0; i < wordList.size(); i++) {
                if (!seen[i] && adjacent(word, wordList[i])) {
                    seen[i] = true;
                    q.push({wordList[i], steps + 1});
                }
            }
        }
        return 0;
    }
};
