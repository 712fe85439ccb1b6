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
        unordered_set<string> unvisited(wordList.begin(), wordList.end());
        if (!unvisited.erase(endWord)) return 0;
        unvisited.erase(beginWord);

        unordered_set<string> front = {beginWord}, back = {endWord};
        for (int length = 2; !front.empty(); length++) {
            unordered_set<string> nextLevel;
            for (string word : front) {
                for (size_t i = 0; i < word.size(); i++) {
                    char original = word[i];
                    for (char letter = 'a'; letter <= 'z'; letter++) {
                        word[i] = letter;
                        if (back.count(word)) return length;
                        if (unvisited.erase(word)) nextLevel.insert(word);
                    }
                    word[i] = original;
                }
            }
            front = std::move(nextLevel);
            if (front.size() > back.size()) swap(front, back);
        }
        return 0;
    }
};
