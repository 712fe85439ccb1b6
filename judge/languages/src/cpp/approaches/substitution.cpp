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
        unordered_set<string> unvisited(wordList.begin(), wordList.end());
        if (!unvisited.count(endWord)) return 0;
        unvisited.erase(beginWord);

        queue<string> q;
        q.push(beginWord);
        for (int length = 1; !q.empty(); length++) {
            size_t levelSize = q.size();
            for (size_t k = 0; k < levelSize; k++) {
                string word = q.front();
                q.pop();
                if (word == endWord) return length;
                for (size_t i = 0; i < word.size(); i++) {
                    char original = word[i];
                    for (char letter = 'a'; letter <= 'z'; letter++) {
                        word[i] = letter;
                        // Erasing a word as it is queued marks it as visited.
                        if (unvisited.erase(word)) q.push(word);
                    }
                    word[i] = original;
                }
            }
        }
        return 0;
    }
};
