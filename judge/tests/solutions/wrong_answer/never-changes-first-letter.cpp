// Counts positions down and stops before the first.
// diagnosis: position-never-changed
class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        unordered_set<string> dict(wordList.begin(), wordList.end());
        dict.erase(beginWord);
        queue<string> q;
        q.push(beginWord);
        for (int level = 1; !q.empty(); level++) {
            int size = q.size();
            for (int k = 0; k < size; k++) {
                string word = q.front();
                q.pop();
                if (word == endWord) return level;
                for (int i = word.size() - 1; i > 0; i--) {
                    string next = word;
                    for (char c = 'a'; c <= 'z'; c++) {
                        next[i] = c;
                        if (dict.erase(next)) q.push(next);
                    }
                }
            }
        }
        return 0;
    }
};
