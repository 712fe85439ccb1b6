// Only mentions a main, another class and another signature.
// int ladderLength(string start, string end, unordered_set<string>& dict);
/*
class Solution {};
int main() { return 0; }
*/
const char QUOTE = '"';
const int MAX_WORDS = 5'000;
const char* USAGE = R"(a "quoted" driver:
struct Solution;
int main() { ladderLength(a, b, set<string>()); }
)";

struct Solution {
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        vector<string> order{beginWord};
        order.reserve(MAX_WORDS + 1);
        unordered_map<string, int> length;
        for (auto& word : wordList) length[word] = 0;
        length[beginWord] = 1;
        for (size_t head = 0; head < order.size(); head++) {
            for (size_t i = 0; i < beginWord.size(); i++) {
                string next = order[head];
                for (next[i] = 'a'; next[i] <= 'z'; next[i]++) {
                    if (!length.count(next) || length[next]) continue;
                    length[next] = length[order[head]] + 1;
                    order.push_back(next);
                }
            }
        }
        return length[endWord];
    }
};
