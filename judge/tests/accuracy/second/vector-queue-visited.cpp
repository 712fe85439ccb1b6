class Solution {
public:
    int countDiff(string& a, string& b)
    {
        int cnt = 0;
        for (int i = 0; i < a.size(); i++)
        {
            if (a[i] != b[i])
                cnt++;
        }
        return cnt;
    }

    vector<vector<string>> findLadders(string beginWord, string endWord, vector<string>& wordList)
    {
        vector<vector<string>> result;
        vector<bool> vis(wordList.size(), false);
        queue<vector<string>> qu;
        qu.push({beginWord});
        while (!qu.empty())
        {
            vector<string> temp = qu.front();
            qu.pop();
            for (int i = 0; i < wordList.size(); i++)
            {
                if (vis[i] || wordList[i] == beginWord || countDiff(temp.back(), wordList[i]) != 1)
                    continue;
                temp.push_back(wordList[i]);
                if (wordList[i] == endWord)
                {
                    result.push_back(temp);
                }
                else
                {
                    vis[i] = true;
                    qu.push(temp);
                }
                temp.pop_back();
            }
        }
        return result;
    }
};
