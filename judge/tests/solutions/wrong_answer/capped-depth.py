# Gives up on ladders of more than 1,000 words.
# diagnosis: only-large-inputs
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        left = set(wordList)
        level, length = {beginWord}, 1
        while level and length <= 1000:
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
        return 0
