from collections import defaultdict

class Solution:
    def findLadders(self, beginWord: str, endWord: str, wordList: List[str]) -> List[List[str]]:
        words = set(wordList) - {beginWord}
        prev = defaultdict(set)
        layer = {beginWord}
        while layer and endWord not in layer:
            new = set()
            for w in layer:
                for i in range(len(w)):
                    for o in range(97, 123):
                        x = w[:i] + chr(o) + w[i+1:]
                        if x in words:
                            prev[x].add(w)
                            new.add(x)
            words -= new
            layer = new

        ans = []

        def build(path):
            if path[-1] == beginWord:
                path.reverse()
                ans.append(path)
                return
            for p in prev[path[-1]]:
                path.append(p)
                build(path)
                path.pop()

        build([endWord])
        return ans
