# Fills a table of distances for 50,000 words, whatever the input: 2.5 gigabytes.
from array import array

MAX_WORDS = 50_000
FAR = 255


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        differences = array("B", [FAR]) * (MAX_WORDS * MAX_WORDS)
        words = [beginWord] + wordList
        for u, a in enumerate(words):
            for v, b in enumerate(words):
                differences[u * MAX_WORDS + v] = sum(x != y for x, y in zip(a, b))
        length, queue = {0: 1}, [0]
        for u in queue:
            if words[u] == endWord:
                return length[u]
            for v in range(len(words)):
                if differences[u * MAX_WORDS + v] == 1 and v not in length:
                    length[v] = length[u] + 1
                    queue.append(v)
        return 0
