# Wildcard buckets: `hot` goes under `*ot`, `h*t` and `ho*`, and words that share a bucket are
# neighbours.
#
# For N words of L letters: O(N · L²) time and space, since each word has L patterns of L letters.

from collections import defaultdict, deque


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        buckets = defaultdict(list)
        for word in wordList:
            for pattern in patterns(word):
                buckets[pattern].append(word)

        visited = {beginWord}
        queue = deque([(beginWord, 1)])
        while queue:
            word, length = queue.popleft()
            if word == endWord:
                return length
            for pattern in patterns(word):
                # One visit reaches all of a bucket's words, so it is never needed again.
                for neighbour in buckets.pop(pattern, []):
                    if neighbour not in visited:
                        visited.add(neighbour)
                        queue.append((neighbour, length + 1))
        return 0


def patterns(word: str) -> list[str]:
    return [word[:i] + "*" + word[i + 1 :] for i in range(len(word))]
