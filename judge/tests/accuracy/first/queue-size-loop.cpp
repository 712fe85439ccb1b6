class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        unordered_set<string> st(wordList.begin(), wordList.end());
        st.erase(beginWord);
        queue<string> q;
        q.push(beginWord);
        int depth = 0;
        while (!q.empty()) {
            depth++;
            for (int k = 0; k < q.size(); k++) {
                string cur = q.front();
                q.pop();
                if (cur == endWord) {
                    return depth;
                }
                for (char& slot : cur) {
                    char saved = slot;
                    for (char c = 'a'; c <= 'z'; c++) {
                        slot = c;
                        if (st.erase(cur)) {
                            q.push(cur);
                        }
                    }
                    slot = saved;
                }
            }
        }
        return 0;
    }
};
