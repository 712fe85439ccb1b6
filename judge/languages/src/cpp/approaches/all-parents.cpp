// Searches level by level, noting every parent of each word, then walks back from the end.
// Every walk back reaches the begin word, so no time goes on dead ends.
// O(n * 26 * L^2) time for n words of L letters, plus the size of the answer.
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<string>> findLadders(string beginWord, string endWord, vector<string>& wordList) {
        unordered_set<string> unvisited(wordList.begin(), wordList.end());
        Parents parents;
        unordered_set<string> level = {beginWord};
        while (!level.empty() && !level.count(endWord)) {
            // A word stays unvisited for a whole level, so that each of its parents finds it.
            for (const string& word : level) unvisited.erase(word);
            unordered_set<string> nextLevel;
            for (const string& word : level) {
                string next = word;
                for (size_t i = 0; i < next.size(); i++) {
                    char original = next[i];
                    for (char letter = 'a'; letter <= 'z'; letter++) {
                        next[i] = letter;
                        if (unvisited.count(next)) {
                            parents[next].push_back(word);
                            nextLevel.insert(next);
                        }
                    }
                    next[i] = original;
                }
            }
            level = std::move(nextLevel);
        }

        vector<vector<string>> ladders;
        vector<string> path;
        if (level.count(endWord)) walkBack(endWord, parents, path, ladders);
        return ladders;
    }

private:
    using Parents = unordered_map<string, vector<string>>;

    static void walkBack(const string& word, const Parents& parents, vector<string>& path,
                         vector<vector<string>>& ladders) {
        path.push_back(word);
        if (parents.count(word)) {
            for (const string& parent : parents.at(word)) walkBack(parent, parents, path, ladders);
        } else {
            ladders.emplace_back(path.rbegin(), path.rend());
        }
        path.pop_back();
    }
};
