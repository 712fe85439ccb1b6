from collections import defaultdict
from string import ascii_lowercase


class Solution:
    def findLadders(self, beginWord: str, endWord: str, wordList: List[str]) -> List[List[str]]:
        remaining = set(wordList)
        routes = {beginWord: [[beginWord]]}
        while routes:
            if endWord in routes:
                return routes[endWord]
            remaining.difference_update(routes)
            extended = defaultdict(list)
            for word, paths in routes.items():
                for i in range(len(word)):
                    for c in ascii_lowercase:
                        nxt = word[:i] + c + word[i + 1:]
                        if nxt in remaining:
                            for path in paths:
                                extended[nxt].append(path + [nxt])
            routes = extended
        return []
