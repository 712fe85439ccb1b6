class Solution {
    unordered_map<string, int> mp;
    vector<vector<string>> ans;
    string first;

    void dfs(string word, vector<string>& seq) {
        if (word == first) {
            reverse(seq.begin(), seq.end());
            ans.push_back(seq);
            return;
        }
        int here = mp[word];
        for (char& slot : word) {
            char saved = slot;
            for (slot = 'a'; slot <= 'z'; slot++) {
                auto it = mp.find(word);
                if (it != mp.end() && it->second == here - 1) {
                    seq.push_back(word);
                    dfs(word, seq);
                    seq.pop_back();
                }
            }
            slot = saved;
        }
    }

public:
    vector<vector<string>> findLadders(string beginWord, string endWord, vector<string>& wordList) {
        unordered_set<string> left(wordList.begin(), wordList.end());
        first = beginWord;
        left.erase(first);
        mp[first] = 1;
        queue<string> q;
        q.push(first);
        while (!q.empty()) {
            string word = q.front();
            q.pop();
            int here = mp[word];
            for (char& slot : word) {
                char saved = slot;
                for (slot = 'a'; slot <= 'z'; slot++) {
                    if (left.erase(word)) {
                        mp[word] = here + 1;
                        q.push(word);
                    }
                }
                slot = saved;
            }
        }
        if (mp.count(endWord)) {
            vector<string> seq = {endWord};
            dfs(endWord, seq);
        }
        return ans;
    }
};
