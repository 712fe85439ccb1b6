# As on LeetCode, deque, defaultdict, string, heapq and the like need no import.


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        return 0
