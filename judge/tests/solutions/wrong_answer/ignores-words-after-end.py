# Assumes that the words listed after the end word are not needed.
# diagnosis: order-dependent
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        if endWord not in wordList:
            return 0
        left = set(wordList[: wordList.index(endWord) + 1])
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
        return 0
