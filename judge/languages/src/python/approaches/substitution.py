# Substitution: find a word's neighbours by trying all 26 letters at each position.
#
# For N words of L letters: O(26 · N · L²) time, since each of the 26 · L candidates takes O(L) to
# build and hash, and O(N) extra space.

from collections import deque
from string import ascii_lowercase


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        unvisited = set(wordList) - {beginWord}
        if endWord not in unvisited:
            return 0

        queue = deque([(beginWord, 1)])
        while queue:
            word, length = queue.popleft()
            for i in range(len(word)):
                head, tail = word[:i], word[i + 1 :]
                for letter in ascii_lowercase:
                    neighbour = head + letter + tail
                    if neighbour in unvisited:
                        if neighbour == endWord:
                            return length + 1
                        unvisited.remove(neighbour)
                        queue.append((neighbour, length + 1))
        return 0
