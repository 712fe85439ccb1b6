from collections import defaultdict, deque


class Solution:
    def findLadders(self, beginWord: str, endWord: str, wordList: List[str]) -> List[List[str]]:
        words = set(wordList) - {beginWord}
        parents = defaultdict(set)
        layer = {beginWord}
        while layer and endWord not in layer:
            found = set()
            for w in layer:
                for i in range(len(w)):
                    for o in range(97, 123):
                        cand = w[:i] + chr(o) + w[i + 1:]
                        if cand in words:
                            parents[cand].add(w)
                            found.add(cand)
            words -= found
            layer = found

        res = []
        path = deque([endWord])

        def build(w):
            if w == beginWord:
                res.append(path)
                return
            for p in parents[w]:
                path.appendleft(p)
                build(p)
                path.popleft()

        build(endWord)
        return [list(p) for p in res]
