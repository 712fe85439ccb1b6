# str.replace changes the first copy of the letter, wherever it is.
# diagnosis: replaces-wrong-copies
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        left = set(wordList)
        level, length = {beginWord}, 1
        while level:
            if endWord in level:
                return length
            level = left & {
                w.replace(old, c, 1)
                for w in level
                for old in w
                for c in "abcdefghijklmnopqrstuvwxyz"
            }
            left -= level
            length += 1
        return 0
