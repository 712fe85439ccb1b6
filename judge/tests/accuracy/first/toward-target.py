from collections import deque


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        allowed = set(wordList)
        dq = deque()
        dq.append((beginWord, 1))
        while dq:
            cur, n = dq.popleft()
            if cur == endWord:
                return n
            for i, letter in enumerate(endWord):
                changed = cur[:i] + letter + cur[i + 1:]
                if changed in allowed:
                    allowed.discard(changed)
                    dq.append((changed, n + 1))
        return 0
