// Packs five bits a letter into 32 bits, so words of seven letters or more collide.
// diagnosis: only-large-inputs
class Solution {
    static uint32_t pack(const string& word) {
        uint32_t key = 0;
        for (char c : word) key = key << 5 | (c - 'a');
        return key;
    }

public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        unordered_set<uint32_t> dict;
        for (auto& word : wordList) dict.insert(pack(word));
        dict.erase(pack(beginWord));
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
                        if (dict.erase(pack(next))) q.push(next);
                    }
                }
            }
        }
        return 0;
    }
};
