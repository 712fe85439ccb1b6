import string
from collections import deque


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        if endWord not in wordList:
            return 0
        queue = deque([beginWord])
        steps = {beginWord: 1}
        while queue:
            word = queue.popleft()
            for i in range(len(word)):
                for ch in string.ascii_lowercase:
                    new = word[:i] + ch + word[i + 1:]
                    if new in wordList and new not in steps:
                        steps[new] = steps[word] + 1
                        queue.append(new)
        return steps.get(endWord, 0)
