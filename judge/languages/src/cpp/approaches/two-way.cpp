// Searches from both ends, always growing the smaller side, until the two meet.
// O(n * 26 * L^2) time at worst and O(n * L) space, for n words of L letters.
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        unordered_set<string> unseen(wordList.begin(), wordList.end());
        if (!unseen.erase(endWord)) return 0;
        unseen.erase(beginWord);

        unordered_set<string> smaller = {beginWord}, larger = {endWord};
        for (int length = 2; !smaller.empty(); length++) {
            unordered_set<string> grown;
            for (string word : smaller) {
                for (char& letter : word) {
                    char original = letter;
                    for (letter = 'a'; letter <= 'z'; letter++) {
                        if (larger.count(word)) return length;
                        if (unseen.erase(word)) grown.insert(word);
                    }
                    letter = original;
                }
            }
            smaller = std::move(grown);
            if (smaller.size() > larger.size()) swap(smaller, larger);
        }
        return 0;
    }
};
