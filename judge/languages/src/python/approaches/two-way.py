# Two-way search: grow a level from whichever end has the smaller one, until the two touch.
#
# For N words of L letters: O(26 · N · L²) time at worst and O(N) extra space, as for substitution.
# Where each word has b neighbours and the ladder d steps, it visits about 2 · b^(d/2) words
# instead of b^d.

from string import ascii_lowercase


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        if endWord not in wordList:
            return 0

        unvisited = set(wordList) - {beginWord, endWord}
        near, far = {beginWord}, {endWord}
        length = 2
        while near:
            if len(near) > len(far):
                near, far = far, near
            next_level = set()
            for word in near:
                for i in range(len(word)):
                    head, tail = word[:i], word[i + 1 :]
                    for letter in ascii_lowercase:
                        neighbour = head + letter + tail
                        if neighbour in far:
                            return length
                        if neighbour in unvisited:
                            unvisited.remove(neighbour)
                            next_level.add(neighbour)
            near = next_level
            length += 1
        return 0
