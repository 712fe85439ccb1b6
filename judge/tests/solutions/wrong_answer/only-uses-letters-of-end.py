# Only ever changes a letter to the end word's letter.
# diagnosis: only-moves-toward-end
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        left = set(wordList)
        level, length = {beginWord}, 1
        while level:
            if endWord in level:
                return length
            level = left & {
                w[:i] + c + w[i + 1 :] for w in level for i, c in enumerate(endWord)
            }
            left -= level
            length += 1
        return 0
