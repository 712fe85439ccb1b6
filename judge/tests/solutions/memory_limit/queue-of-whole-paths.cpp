// Never marks words and keeps every path, so a cycle grows the queue for ever.
class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        wordList.push_back(beginWord);
        int n = wordList.size();
        vector<vector<int>> graph(n);
        for (int u = 0; u < n; u++) {
            for (int v = 0; v < n; v++) {
                int diff = 0;
                for (size_t i = 0; i < beginWord.size() && diff < 2; i++)
                    diff += wordList[u][i] != wordList[v][i];
                if (diff == 1) graph[u].push_back(v);
            }
        }
        struct Path {
            int last;
            vector<string> words;
        };
        deque<Path> paths{{n - 1, {beginWord}}};
        for (size_t head = 0; head < paths.size(); head++) {
            const Path& path = paths[head];
            if (path.words.back() == endWord) return path.words.size();
            for (int v : graph[path.last]) {
                Path longer{v, path.words};
                longer.words.push_back(wordList[v]);
                paths.push_back(longer);
            }
        }
        return 0;
    }
};
