class Solution {
    unordered_map<string, int> level;
    vector<vector<string>> ans;
    string start;

    void dfs(string word, vector<string>& seq) {
        if (word == start) {
            ans.emplace_back(seq.rbegin(), seq.rend());
            return;
        }
        int here = level[word];
        for (int i = 0; i < word.size(); i++) {
            string t = word;
            for (char c = 'a'; c <= 'z'; c++) {
                t[i] = c;
                if (level.count(t) && level[t] == here - 1) {
                    seq.push_back(t);
                    dfs(t, seq);
                    seq.pop_back();
                }
            }
        }
    }

public:
    vector<vector<string>> findLadders(string beginWord, string endWord, vector<string>& wordList) {
        unordered_set<string> dict(wordList.begin(), wordList.end());
        start = beginWord;
        level[beginWord] = 1;
        queue<string> q;
        q.push(beginWord);
        while (!q.empty()) {
            string word = q.front();
            q.pop();
            int here = level[word];
            for (int i = 0; i < word.size(); i++) {
                string t = word;
                for (char c = 'a'; c <= 'z'; c++) {
                    t[i] = c;
                    if (dict.count(t)) {
                        dict.erase(t);
                        level[t] = here + 1;
                        q.push(t);
                    }
                }
            }
        }
        if (level.count(endWord)) {
            vector<string> seq{endWord};
            dfs(endWord, seq);
        }
        return ans;
    }
};
