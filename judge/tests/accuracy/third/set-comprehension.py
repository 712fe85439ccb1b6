class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        diff = lambda s, t: sum(1 for i in range(len(s)) if s[i] != t[i])
        left, ring, res = set(wordList), {beginWord}, 1
        while ring:
            if endWord in ring: return res
            left -= ring
            ring = {t for s in ring for t in left if diff(s, t) == 1}
            res += 1
        return 0
