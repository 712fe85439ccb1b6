from collections import deque
from string import ascii_lowercase


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        unused = set(wordList)
        if endWord not in unused:
            return 0
        unused.remove(beginWord)

        q = deque([(beginWord, 1)])
        while q:
            word, n = q.popleft()
            if word == endWord:
                return n
            for i in range(len(word)):
                head, tail = word[:i], word[i + 1:]
                for ch in ascii_lowercase:
                    w = head + ch + tail
                    if w in unused:
                        unused.remove(w)
                        q.append((w, n + 1))
        return 0
