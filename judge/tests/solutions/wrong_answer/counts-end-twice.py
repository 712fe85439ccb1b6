# Adds one for an end word that is already counted.
# diagnosis: counts-one-too-many
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        left = set(wordList)
        level, length = {beginWord}, 1
        while level:
            if endWord in level:
                return length + 1
            level = left & {
                w[:i] + c + w[i + 1 :]
                for w in level
                for i in range(len(w))
                for c in "abcdefghijklmnopqrstuvwxyz"
            }
            left -= level
            length += 1
        return 0
