// A global set keeps the seen words between calls.
// diagnosis: keeps-state
unordered_set<string> seen;

class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        unordered_set<string> dict(wordList.begin(), wordList.end());
        seen.insert(beginWord);
        queue<string> q;
        q.push(beginWord);
        for (int level = 1; !q.empty(); level++) {
            int size = q.size();
            for (int k = 0; k < size; k++) {
                string word = q.front();
                q.pop();
                if (word == endWord) return level;
                for (size_t i = 0; i < word.size(); i++) {
                    string next = word;
                    for (char c = 'a'; c <= 'z'; c++) {
                        next[i] = c;
                        if (dict.count(next) && seen.insert(next).second) q.push(next);
                    }
                }
            }
        }
        return 0;
    }
};
