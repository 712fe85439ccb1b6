from typing import List


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        def edits(w):
            for k in range(len(w)):
                for code in range(ord("a"), ord("z") + 1):
                    yield w[:k] + chr(code) + w[k + 1:]

        seen = {beginWord}
        bfs = [(beginWord, 1)]
        for w, n in bfs:
            if w == endWord:
                return n
            for e in edits(w):
                if e in wordList and e not in seen:
                    seen.add(e)
                    bfs.append((e, n + 1))
        return 0
