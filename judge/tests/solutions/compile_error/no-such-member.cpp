// Calls push_back on a queue.
class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        queue<string> q;
        q.push_back(beginWord);  // fails here
        return q.size();
    }
};
