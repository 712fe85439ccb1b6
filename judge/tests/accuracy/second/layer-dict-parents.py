from collections import defaultdict
from string import ascii_lowercase
from typing import List


class Solution:
    def findLadders(self, beginWord: str, endWord: str, wordList: List[str]) -> List[List[str]]:
        unused = set(wordList)
        if endWord not in unused:
            return []
        unused.remove(beginWord)

        prev = {}
        layer = {beginWord}
        while layer and endWord not in prev:
            reached = defaultdict(set)
            for w in layer:
                for i in range(len(w)):
                    for c in ascii_lowercase:
                        x = f"{w[:i]}{c}{w[i + 1:]}"
                        if x in unused:
                            reached[x].add(w)
            unused -= reached.keys()
            prev.update(reached)
            layer = set(reached)

        def build(w):
            if w == beginWord:
                return [[w]]
            return [p + [w] for u in prev.get(w, ()) for p in build(u)]

        return build(endWord)
