// The walk returns after saving a ladder without popping beginWord, so later ladders carry stale words.
// diagnosis: shares-one-path
class Solution {
    unordered_map<string, vector<string>> parents;
    vector<vector<string>> result;
    vector<string> path;

    void back(const string& word, const string& start) {
        path.push_back(word);
        if (word == start) {
            result.emplace_back(path.rbegin(), path.rend());
            return;
        }
        for (const string& p : parents[word]) back(p, start);
        path.pop_back();
    }

public:
    vector<vector<string>> findLadders(string beginWord, string endWord, vector<string>& wordList) {
        parents.clear();
        result.clear();
        path.clear();
        unordered_set<string> unused(wordList.begin(), wordList.end());
        set<string> level;
        level.insert(beginWord);
        while (!level.empty() && !level.count(endWord)) {
            for (const string& w : level) unused.erase(w);
            set<string> fresh;
            for (const string& w : level) {
                for (size_t i = 0; i < w.size(); i++) {
                    string t = w;
                    for (char c = 'a'; c <= 'z'; c++) {
                        t[i] = c;
                        if (unused.count(t)) {
                            parents[t].push_back(w);
                            fresh.insert(t);
                        }
                    }
                }
            }
            level.swap(fresh);
        }
        if (!level.empty()) back(endWord, beginWord);
        return result;
    }
};
