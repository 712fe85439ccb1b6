// Groups the words under patterns such as h*t, so that neighbours share a bucket.
// O(n * L^2) time and space, for n words of L letters.
#include <queue>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

using namespace std;

class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        unordered_map<string, vector<string>> buckets;
        for (const string& word : wordList) {
            for (size_t i = 0; i < word.size(); i++) buckets[pattern(word, i)].push_back(word);
        }

        unordered_set<string> visited = {beginWord};
        queue<string> q;
        q.push(beginWord);
        for (int length = 1; !q.empty(); length++) {
            size_t levelSize = q.size();
            for (size_t k = 0; k < levelSize; k++) {
                string word = q.front();
                q.pop();
                if (word == endWord) return length;
                for (size_t i = 0; i < word.size(); i++) {
                    vector<string>& bucket = buckets[pattern(word, i)];
                    for (const string& next : bucket) {
                        if (visited.insert(next).second) q.push(next);
                    }
                    // One visit queues a bucket's every word, so it is not needed again.
                    bucket.clear();
                }
            }
        }
        return 0;
    }

private:
    static string pattern(string word, size_t position) {
        word[position] = '*';
        return word;
    }
};
