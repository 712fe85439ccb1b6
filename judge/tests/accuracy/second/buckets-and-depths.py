from collections import defaultdict, deque
from typing import List


class Solution:
    def findLadders(self, beginWord: str, endWord: str, wordList: List[str]) -> List[List[str]]:
        self.table = defaultdict(list)
        for word in wordList:
            for mask in self.masks(word):
                self.table[mask].append(word)

        depth = {beginWord: 0}
        dq = deque([beginWord])
        while dq:
            word = dq.popleft()
            for other in self.around(word):
                if other not in depth:
                    depth[other] = depth[word] + 1
                    dq.append(other)

        if endWord not in depth:
            return []

        ladders = [[endWord]]
        for d in range(depth[endWord] - 1, -1, -1):
            ladders = [
                [other] + ladder
                for ladder in ladders
                for other in self.around(ladder[0])
                if depth.get(other) == d
            ]
        return ladders

    def masks(self, word):
        return [word[:i] + "_" + word[i + 1:] for i in range(len(word))]

    def around(self, word):
        return [o for m in self.masks(word) for o in self.table[m] if o != word]
