class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        map<string, bool> available;
        for (auto& s : wordList) {
            available[s] = true;
        }
        queue<pair<string, int>> q;
        q.push({beginWord, 0});
        while (q.size()) {
            auto [word, steps] = q.front();
            q.pop();
            if (word == endWord) {
                return steps;
            }
            for (int i = 1; i < word.length(); i++) {
                string temp = word;
                for (int j = 0; j < 26; j++) {
                    temp[i] = 'a' + j;
                    auto it = available.find(temp);
                    if (it != available.end() && it->second) {
                        it->second = false;
                        q.push({temp, steps + 1});
                    }
                }
            }
        }
        return 0;
    }
};
