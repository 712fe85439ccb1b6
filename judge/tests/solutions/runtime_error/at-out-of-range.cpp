// Reads past the end of its queue when there is no ladder.
class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        unordered_set<string> dict(wordList.begin(), wordList.end());
        vector<pair<string, int>> order{{beginWord, 1}};
        for (size_t head = 0; head <= order.size(); head++) {
            auto [word, steps] = order.at(head);  // fails here
            if (word == endWord) return steps;
            for (size_t i = 0; i < word.size(); i++) {
                string next = word;
                for (next[i] = 'a'; next[i] <= 'z'; next[i]++)
                    if (dict.erase(next)) order.push_back({next, steps + 1});
            }
        }
        return 0;
    }
};
