// Depth-first search with no marks, which recurses between two neighbors without end.
class Solution {
public:
    int ladderLength(const string& beginWord, const string& endWord, vector<string>& wordList) {
        if (beginWord == endWord) return 1;
        int best = 0;
        for (const string& next : wordList) {
            int diff = 0;
            for (size_t i = 0; i < next.size(); i++) diff += next[i] != beginWord[i];
            if (diff != 1) continue;
            int rest = ladderLength(next, endWord, wordList);
            if (rest && (!best || rest + 1 < best)) best = rest + 1;
        }
        return best;
    }
};
