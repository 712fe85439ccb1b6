// Breadth-first search that notes where each word came from, then walks back from the end.
// O(n * 26 * L^2) time and O(n * L) space, for n words of L letters.
#include <algorithm>
#include <deque>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

using namespace std;

class Solution {
public:
    vector<string> findLadder(string beginWord, string endWord, vector<string>& wordList) {
        unordered_set<string> unvisited(wordList.begin(), wordList.end());
        unvisited.erase(beginWord);

        unordered_map<string, string> parent;
        deque<string> q = {beginWord};
        while (!q.empty() && !parent.count(endWord)) {
            string word = q.front();
            q.pop_front();
            string next = word;
            for (size_t i = 0; i < next.size(); i++) {
                char original = next[i];
                for (char letter = 'a'; letter <= 'z'; letter++) {
                    next[i] = letter;
                    if (unvisited.erase(next)) {
                        parent[next] = word;
                        q.push_back(next);
                    }
                }
                next[i] = original;
            }
        }
        if (!parent.count(endWord)) return {};

        vector<string> ladder = {endWord};
        while (parent.count(ladder.back())) ladder.push_back(parent[ladder.back()]);
        reverse(ladder.begin(), ladder.end());
        return ladder;
    }
};
