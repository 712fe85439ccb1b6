// Follows every step to a deeper level, whether or not it leads to the end word.
class Solution {
    vector<string> words;
    vector<vector<int>> children;
    vector<int> path;
    vector<vector<string>> ladders;

    void walk(int word, int end) {
        path.push_back(word);
        if (word == end) {
            ladders.emplace_back();
            for (int step : path) ladders.back().push_back(words[step]);
        }
        for (int child : children[word]) walk(child, end);
        path.pop_back();
    }

public:
    vector<vector<string>> findLadders(string beginWord, string endWord, vector<string>& wordList) {
        words = {beginWord};
        for (const string& word : wordList)
            if (word != beginWord) words.push_back(word);
        int count = words.size();
        int end = find(words.begin(), words.end(), endWord) - words.begin();
        if (end == count) return {};

        children.assign(count, {});
        vector<int> depth(count, -1), order{0};
        depth[0] = 0;
        for (size_t next = 0; next < order.size() && depth[order[next]] != depth[end]; next++) {
            int word = order[next];
            for (int other = 0; other < count; other++) {
                int changes = 0;
                for (size_t i = 0; i < beginWord.size(); i++)
                    changes += words[word][i] != words[other][i];
                if (changes != 1) continue;
                if (depth[other] < 0) {
                    depth[other] = depth[word] + 1;
                    order.push_back(other);
                }
                if (depth[other] == depth[word] + 1) children[word].push_back(other);
            }
        }
        ladders.clear();
        walk(0, end);
        return ladders;
    }
};
