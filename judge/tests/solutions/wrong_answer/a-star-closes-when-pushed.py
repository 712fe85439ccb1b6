# A* that marks a word when it is pushed, so a shorter way to it is ignored.
# diagnosis: too-long
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        words = set(wordList)
        if endWord not in words:
            return 0
        h = lambda w: sum(x != y for x, y in zip(w, endWord))
        pq = [(h(beginWord), 1, beginWord)]
        words.discard(beginWord)
        while pq:
            _, d, w = heapq.heappop(pq)
            if w == endWord:
                return d
            for i in range(len(w)):
                for c in string.ascii_lowercase:
                    n = w[:i] + c + w[i + 1 :]
                    if n in words:
                        words.remove(n)
                        heapq.heappush(pq, (d + 1 + h(n), d + 1, n))
        return 0
