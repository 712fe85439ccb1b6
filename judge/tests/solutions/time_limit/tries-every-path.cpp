// Backtracks through every path and keeps the shortest.
class Solution {
    int shortest(const string& word, const string& end, unordered_set<string>& dict) {
        if (word == end) return 1;
        int best = 0;
        for (size_t i = 0; i < word.size(); i++) {
            string next = word;
            for (next[i] = 'a'; next[i] <= 'z'; next[i]++) {
                if (!dict.erase(next)) continue;
                int rest = shortest(next, end, dict);
                if (rest && (!best || rest + 1 < best)) best = rest + 1;
                dict.insert(next);
            }
        }
        return best;
    }

public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        unordered_set<string> dict(wordList.begin(), wordList.end());
        dict.erase(beginWord);
        return dict.count(endWord) ? shortest(beginWord, endWord, dict) : 0;
    }
};
