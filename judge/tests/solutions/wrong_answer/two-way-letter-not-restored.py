# Two-way search that leaves a z behind at each position.
# diagnosis: letter-not-restored
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        words = set(wordList)
        if endWord not in words:
            return 0
        a, b, d = {beginWord}, {endWord}, 1
        words.discard(beginWord)
        words.discard(endWord)
        while a and b:
            if len(a) > len(b):
                a, b = b, a
            nx = set()
            for w in sorted(a):
                l = list(w)
                for i in range(len(w)):
                    for c in string.ascii_lowercase:
                        l[i] = c
                        n = "".join(l)
                        if n in b:
                            return d + 1
                        if n in words:
                            words.remove(n)
                            nx.add(n)
            a = nx
            d += 1
        return 0
