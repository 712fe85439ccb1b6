// Takes an unordered_set for the list, and calls C++20's contains.
class Solution {
public:
    int ladderLength(string beginWord, string endWord, unordered_set<string>& wordList) {
        if (!wordList.contains(endWord)) return 0;
        vector<string> level{beginWord};
        for (int length = 1; !level.empty(); ++length) {
            if (find(level.begin(), level.end(), endWord) != level.end()) return length;
            for (const string& word : exchange(level, {})) {
                for (int i = 0; i < ssize(word); ++i) {
                    string next = word;
                    for (next[i] = 'a'; next[i] <= 'z'; ++next[i])
                        if (wordList.erase(next)) level.push_back(next);
                }
            }
        }
        return 0;
    }
};
