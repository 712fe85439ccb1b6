// Takes a distance of 500 to mean "not reached", though a ladder can take 500 steps.
// diagnosis: only-large-inputs
class Solution {
public:
    vector<vector<string>> findLadders(string beginWord, string endWord, vector<string>& wordList) {
        const int unreached = 500;
        unordered_map<string, int> distance;
        for (const string& word : wordList) distance[word] = unreached;
        distance[beginWord] = 0;
        for (deque<string> queue{beginWord}; !queue.empty(); queue.pop_front()) {
            const string word = queue.front();
            for (size_t i = 0; i < word.size(); i++) {
                string next = word;
                for (next[i] = 'a'; next[i] <= 'z'; next[i]++) {
                    if (!distance.count(next)) continue;
                    if (distance[word] + 1 < distance[next]) {
                        distance[next] = distance[word] + 1;
                        queue.push_back(next);
                    }
                    if (distance[next] == distance[word] + 1) parents[next].push_back(word);
                }
            }
        }
        vector<string> path{endWord};
        if (distance.count(endWord) && distance[endWord] != unreached) back(path, beginWord);
        return ladders;
    }

private:
    unordered_map<string, vector<string>> parents;
    vector<vector<string>> ladders;

    void back(vector<string>& path, const string& begin) {
        if (path.back() == begin) ladders.emplace_back(path.rbegin(), path.rend());
        for (const string& parent : parents[path.back()]) {
            path.push_back(parent);
            back(path, begin);
            path.pop_back();
        }
    }
};
