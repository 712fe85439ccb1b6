import collections


class Solution:
    def patterns(self, word):
        return [word.replace(word[i], "*") for i in range(len(word))]

    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        table = collections.defaultdict(list)
        for word in wordList:
            for p in self.patterns(word):
                table[p].append(word)

        visited = {beginWord}
        level = [beginWord]
        res = 1
        while level:
            nxt = []
            for word in level:
                if word == endWord:
                    return res
                for p in self.patterns(word):
                    for other in table[p]:
                        if other not in visited:
                            visited.add(other)
                            nxt.append(other)
            level = nxt
            res += 1
        return 0
