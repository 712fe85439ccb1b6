# Never marks words, so with no ladder the level circles for ever in bounded memory.
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        words = set(wordList)
        level, length = {beginWord}, 1
        while level:
            if endWord in level:
                return length
            level = words & {
                word[:i] + c + word[i + 1 :]
                for word in level
                for i in range(len(word))
                for c in string.ascii_lowercase
                if c != word[i]
            }
            length += 1
        return 0
