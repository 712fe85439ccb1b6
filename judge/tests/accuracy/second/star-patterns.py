from collections import defaultdict, deque
from typing import List


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        if endWord not in wordList:
            return 0

        combos = defaultdict(list)
        for w in wordList:
            for j in range(len(w)):
                combos[w[:j] + "*" + w[j + 1:]].append(w)

        visit = {beginWord}
        q = deque([beginWord])
        res = 1
        while q:
            for _ in range(len(q)):
                word = q.popleft()
                if word == endWord:
                    return res
                for i in range(len(word)):
                    key = word[:i] + "*" + word[i:]
                    for nei in combos[key]:
                        if nei not in visit:
                            visit.add(nei)
                            q.append(nei)
            res += 1
        return 0
