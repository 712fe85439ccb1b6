#define GLUE(a, b) a##b
#define OPEN(name) class name { public:
#define CLOSE };
#define ARGS string beginWord, \
             string endWord,   \
             vector<string>& wordList

OPEN(GLUE(Sol, ution))
    int GLUE(ladder, Length)(ARGS) {
        unordered_set<string> words(wordList.begin(), wordList.end());
        vector<string> ring(1, string(beginWord));
        for (int depth = 1; !ring.empty(); depth++) {
            vector<string> found;
            for (string w : ring) {
                if (w == endWord) return depth;
                for (char& c : w) {
                    char old = c;
                    for (c = 'a'; c <= 'z'; c++)
                        if (words.erase(w)) found.push_back(w);
                    c = old;
                }
            }
            ring.swap(found);
        }
        return 0;
    }
CLOSE
