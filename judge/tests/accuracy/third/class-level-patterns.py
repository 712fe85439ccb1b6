import collections

class Solution:
    table = collections.defaultdict(list)

    def patterns(self, w):
        return [w[:k] + "." + w[k+1:] for k in range(len(w))]

    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        if endWord not in wordList:
            return 0
        for w in wordList:
            for p in self.patterns(w):
                self.table[p].append(w)

        dist = {beginWord: 1}
        order = [beginWord]
        for w in order:
            for p in self.patterns(w):
                for other in self.table[p]:
                    if other not in dist:
                        dist[other] = dist[w] + 1
                        order.append(other)
        return dist.get(endWord, 0)
