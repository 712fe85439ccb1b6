# Assumes that no word is longer than five letters.
# diagnosis: position-never-changed
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        left = set(wordList)
        level, length = {beginWord}, 1
        while level:
            if endWord in level:
                return length
            level = left & {
                w[:i] + c + w[i + 1 :]
                for w in level
                for i in range(min(len(w), 5))
                for c in "abcdefghijklmnopqrstuvwxyz"
            }
            left -= level
            length += 1
        return 0
