// Breadth-first search that notes where each word came from, then walks back from the end.
// O(n * 26 * L^2) time and O(n * L) space, for n words of L letters.
#include <queue>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

using namespace std;

class Solution {
public:
    vector<string> findLadder(string beginWord, string endWord, vector<string>& wordList) {
        unordered_set<string> unseen(wordList.begin(), wordList.end());
        unseen.erase(beginWord);

        unordered_map<string, string> parent;
        queue<string> pending;
        pending.push(beginWord);
        while (!pending.empty() && !parent.count(endWord)) {
            string word = pending.front();
            pending.pop();
            string next = word;
            for (char& letter : next) {
                char original = letter;
                for (letter = 'a'; letter <= 'z'; letter++) {
                    if (unseen.erase(next)) {
                        parent[next] = word;
                        pending.push(next);
                    }
                }
                letter = original;
            }
        }
        if (!parent.count(endWord)) return {};

        vector<string> backwards = {endWord};
        while (backwards.back() != beginWord) backwards.push_back(parent[backwards.back()]);
        return {backwards.rbegin(), backwards.rend()};
    }
};
