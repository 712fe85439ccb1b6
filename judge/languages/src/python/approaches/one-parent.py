# One parent: search as for the length, store each word's parent, and walk back from the end.
#
# For N words of L letters: O(26 · N · L²) time and O(N) extra space. Queueing whole paths instead
# would copy O(N) words at each step.

from collections import deque
from string import ascii_lowercase


class Solution:
    def findLadder(self, beginWord: str, endWord: str, wordList: list[str]) -> list[str]:
        unvisited = set(wordList) - {beginWord}
        parent: dict[str, str] = {}
        queue = deque([beginWord])
        while queue and endWord in unvisited:
            word = queue.popleft()
            for i in range(len(word)):
                head, tail = word[:i], word[i + 1 :]
                for letter in ascii_lowercase:
                    neighbour = head + letter + tail
                    if neighbour in unvisited:
                        unvisited.remove(neighbour)
                        parent[neighbour] = word
                        queue.append(neighbour)
        if endWord not in parent:
            return []

        ladder = [endWord]
        while ladder[-1] != beginWord:
            ladder.append(parent[ladder[-1]])
        return ladder[::-1]
