// A helper class, an unfinished Solution2, and a static lambda that unties the streams.
static const auto fast = [] {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cout.tie(nullptr);
    return 0;
}();

class Dictionary {
    unordered_set<string> words;

public:
    explicit Dictionary(vector<string>& list) : words(list.begin(), list.end()) {}

    vector<string> takeNeighbors(const string& word) {
        vector<string> found;
        for (size_t i = 0; i < word.size(); i++) {
            string next = word;
            for (next[i] = 'a'; next[i] <= 'z'; next[i]++)
                if (words.erase(next)) found.push_back(next);
        }
        return found;
    }
};

struct Node {
    string word;
    int length;
};

class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        Dictionary dictionary(wordList);
        for (deque<Node> q{{beginWord, 1}}; !q.empty(); q.pop_front()) {
            Node node = q.front();
            if (node.word == endWord) return node.length;
            for (auto& next : dictionary.takeNeighbors(node.word)) q.push_back({next, node.length + 1});
        }
        cout << "no ladder";
        return 0;
    }
};

class Solution2 {
public:
    int ladderLength(string beginWord, string endWord, unordered_set<string>& wordList) { return -1; }
};
