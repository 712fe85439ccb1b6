# Looks for each candidate in the list itself, not in a set.
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        if endWord not in wordList:
            return 0
        queue = deque([(beginWord, 1)])
        while queue:
            word, length = queue.popleft()
            if word == endWord:
                return length
            for i in range(len(word)):
                for c in string.ascii_lowercase:
                    step = word[:i] + c + word[i + 1 :]
                    if step in wordList:
                        wordList.remove(step)
                        queue.append((step, length + 1))
        return 0
