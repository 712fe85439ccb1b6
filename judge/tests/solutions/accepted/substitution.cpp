// Breadth-first search that tries every letter in every position.
class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        unordered_set<string> dict(wordList.begin(), wordList.end());
        queue<string> q;
        q.push(beginWord);
        for (int level = 1; !q.empty(); level++) {
            for (int n = q.size(); n > 0; n--) {
                string word = q.front();
                q.pop();
                if (word == endWord) return level;
                for (char& c : word) {
                    char original = c;
                    for (c = 'a'; c <= 'z'; c++)
                        if (dict.erase(word)) q.push(word);
                    c = original;
                }
            }
        }
        return 0;
    }
};
