// Dots and spaces in the name, and plug-in markers with an absent header and prose outside them.
#include "LC_IO.h"

// @lc code=start
class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        set<string> unseen(wordList.begin(), wordList.end());
        queue<pair<string, int>> q;
        for (q.emplace(beginWord, 1); !q.empty(); q.pop()) {
            auto& [word, length] = q.front();
            if (word == endWord) return length;
            for (size_t i = 0; i < word.size(); i++) {
                string next = word;
                for (next[i] = 'a'; next[i] <= 'z'; next[i]++)
                    if (unseen.erase(next)) q.emplace(next, length + 1);
            }
        }
        return 0;
    }
};
// @lc code=end

Accepted, 51/51 cases passed. It's a plain BFS.
