# Returns False, which Python counts as equal to 0, when there is no ladder.
# diagnosis: not-an-integer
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
                for i in range(len(w))
                for c in "abcdefghijklmnopqrstuvwxyz"
            }
            left -= level
            length += 1
        return False
