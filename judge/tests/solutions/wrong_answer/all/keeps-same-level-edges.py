# Any word not yet expanded takes the current word as a parent, even in the same level, so longer ladders appear.
# diagnosis: steps-within-a-level
from collections import defaultdict, deque
from typing import Dict, Iterator, List, Set


class Solution:
    def findLadders(self, beginWord: str, endWord: str, wordList: List[str]) -> List[List[str]]:
        buckets: Dict[str, List[str]] = defaultdict(list)
        for w in wordList:
            for i in range(len(w)):
                buckets[w[:i] + "*" + w[i + 1:]].append(w)

        parents: Dict[str, Set[str]] = defaultdict(set)
        expanded: Set[str] = set()
        queue = deque([beginWord])
        while queue:
            word = queue.popleft()
            if word == endWord:
                break
            expanded.add(word)
            for i in range(len(word)):
                for other in buckets[word[:i] + "*" + word[i + 1:]]:
                    if other not in expanded:
                        if other not in parents:
                            queue.append(other)
                        parents[other].add(word)

        def ladders(word: str) -> Iterator[List[str]]:
            if word == beginWord:
                yield [word]
            for p in parents[word]:
                for path in ladders(p):
                    yield path + [word]

        return list(ladders(endWord))
