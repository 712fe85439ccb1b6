# The typed alphabet has g where q belongs.
# diagnosis: letter-never-tried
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
                for c in "abcdefghijklmnopgrstuvwxyz"
            }
            left -= level
            length += 1
        return 0
