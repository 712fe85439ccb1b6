// As on LeetCode, the standard library is included and `using namespace std` is in force.
class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        return 0;
    }
};
