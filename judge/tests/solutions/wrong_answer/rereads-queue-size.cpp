// Rereads the queue's size inside a level.
// diagnosis: level-miscounted
class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        unordered_set<string> dict(wordList.begin(), wordList.end());
        dict.erase(beginWord);
        queue<string> q;
        q.push(beginWord);
        for (int level = 1; !q.empty(); level++) {
            for (size_t k = 0; k < q.size(); k++) {
                string word = q.front();
                q.pop();
                if (word == endWord) return level;
                for (size_t i = 0; i < word.size(); i++) {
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
