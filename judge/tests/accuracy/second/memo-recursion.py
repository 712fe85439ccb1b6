from functools import lru_cache
from math import inf
from typing import List


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        bank = set(wordList)
        on_path = set()

        @lru_cache(None)
        def solve(word):
            if word == endWord:
                return 1
            on_path.add(word)
            best = inf
            for i in range(len(word)):
                for ch in "abcdefghijklmnopqrstuvwxyz":
                    cand = word[:i] + ch + word[i + 1:]
                    if cand in bank and cand not in on_path:
                        best = min(best, 1 + solve(cand))
            on_path.remove(word)
            return best

        ans = solve(beginWord)
        return 0 if ans == inf else ans
