# Relaxes each word once, in the order of the list.
# diagnosis: order-dependent
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        def keys(word):
            return [word[:i] + "*" + word[i + 1 :] for i in range(len(word))]

        best = dict.fromkeys(keys(beginWord), 1)
        for word in wordList:
            length = 1 + min(best.get(key, math.inf) for key in keys(word))
            if word == endWord:
                return length if length < math.inf else 0
            for key in keys(word):
                best[key] = min(best.get(key, math.inf), length)
        return 0
