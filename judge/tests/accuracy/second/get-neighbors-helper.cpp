class Solution {
public:
    vector<string> getNeighbors(string word, int pos, set<string> dict) {
        vector<string> result;
        for (char c = 'a'; c <= 'z'; c++) {
            word[pos] = c;
            if (dict.count(word)) {
                result.push_back(word);
            }
        }
        return result;
    }

    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        set<string> dict(wordList.begin(), wordList.end());
        map<string, int> dist;
        queue<string> bfs;
        dist[beginWord] = 1;
        bfs.push(beginWord);
        while (!bfs.empty()) {
            string cur = bfs.front();
            bfs.pop();
            if (cur == endWord) {
                return dist[cur];
            }
            for (int pos = 0; pos < (int)cur.length(); pos++) {
                for (string nb : getNeighbors(cur, pos, dict)) {
                    if (dist.count(nb) == 0) {
                        dist[nb] = dist[cur] + 1;
                        bfs.push(nb);
                    }
                }
            }
        }
        return 0;
    }
};
