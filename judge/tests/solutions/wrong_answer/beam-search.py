# Keeps only the 50 words of a level that look nearest to the end word.
# diagnosis: only-large-inputs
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
            level = sorted(level, key=lambda w: (sum(map(str.__ne__, w, endWord)), w))[
                :50
            ]
            length += 1
        return 0
