# Searches from both ends, always growing the smaller side by a whole level.
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        words = set(wordList)
        if endWord not in words:
            return 0
        front, back = {beginWord}, {endWord}
        length = 1
        while front:
            length += 1
            words -= front
            front = words & {
                word[:i] + letter + word[i + 1 :]
                for word in front
                for i in range(len(word))
                for letter in string.ascii_lowercase
            }
            if front & back:
                return length
            if len(front) > len(back):
                front, back = back, front
        return 0
