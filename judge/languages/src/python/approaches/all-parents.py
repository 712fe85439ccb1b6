# All parents: search a level at a time, store each word's parents in the previous level,
# and walk back from the end. Each parent leads to the begin word, so that walk meets no dead end.
#
# For N words of L letters and an answer of A words: O(26 · N · L² + A) time and O(26 · N · L + A)
# space.

from collections import defaultdict
from string import ascii_lowercase


class Solution:
    def findLadders(self, beginWord: str, endWord: str, wordList: list[str]) -> list[list[str]]:
        unvisited = set(wordList) - {beginWord}
        parents = defaultdict(list)
        level = {beginWord}
        while level and endWord not in level:
            next_level = set()
            for word in level:
                for i in range(len(word)):
                    for letter in ascii_lowercase:
                        neighbour = word[:i] + letter + word[i + 1 :]
                        if neighbour in unvisited:
                            parents[neighbour].append(word)
                            next_level.add(neighbour)
            # Words are marked only now, so that each can be reached from several in one level.
            unvisited -= next_level
            level = next_level

        ladders = []
        path = []

        def walk_back(word: str) -> None:
            path.append(word)
            if word == beginWord:
                ladders.append(path[::-1])
            for parent in parents[word]:
                walk_back(parent)
            path.pop()

        walk_back(endWord)
        return ladders
