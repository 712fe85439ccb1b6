// Breadth-first search that tries all 26 letters at each position.
// O(n * 26 * L^2) time and O(n * L) space, for n words of L letters.
#include <queue>
#include <string>
#include <unordered_set>
#include <vector>

using namespace std;

class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        unordered_set<string> unseen(wordList.begin(), wordList.end());
        if (!unseen.count(endWord)) return 0;
        unseen.erase(beginWord);

        queue<string> pending;
        pending.push(beginWord);
        for (int length = 1; !pending.empty(); length++) {
            for (size_t left = pending.size(); left > 0; left--) {
                string word = pending.front();
                pending.pop();
                if (word == endWord) return length;
                for (char& letter : word) {
                    char original = letter;
                    for (letter = 'a'; letter <= 'z'; letter++) {
                        // Erasing a word as it is queued marks it as seen.
                        if (unseen.erase(word)) pending.push(word);
                    }
                    letter = original;
                }
            }
        }
        return 0;
    }
};
