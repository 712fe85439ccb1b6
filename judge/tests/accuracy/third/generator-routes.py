from collections import deque


class Solution:
    def findLadders(self, beginWord, endWord, wordList):
        depth = {beginWord: 0}
        sources = {w: [] for w in wordList}
        todo = deque([beginWord])

        while todo:
            word = todo.popleft()
            for cand in wordList:
                if sum(a != b for a, b in zip(word, cand)) != 1:
                    continue
                if cand not in depth:
                    depth[cand] = depth[word] + 1
                    todo.append(cand)
                if depth[cand] == depth[word] + 1:
                    sources[cand].append(word)
            if endWord in depth:
                break

        def routes(word):
            if word == beginWord:
                yield [word]
                return
            for s in sources[word]:
                for r in routes(s):
                    yield r + [word]

        return list(routes(endWord)) if endWord in depth else []
