# Never strays more than three letters further from the end than it began.
# diagnosis: ladder-missed
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        words = set(wordList)
        if endWord not in words:
            return 0
        q = deque([(beginWord, 1)])
        seen = {beginWord}
        while q:
            w, d = q.popleft()
            if w == endWord:
                return d
            for i in range(len(w)):
                for c in string.ascii_lowercase:
                    n = w[:i] + c + w[i + 1 :]
                    if (
                        n in words
                        and n not in seen
                        and sum(x != y for x, y in zip(n, endWord))
                        <= sum(x != y for x, y in zip(beginWord, endWord)) + 3
                    ):
                        seen.add(n)
                        q.append((n, d + 1))
        return 0
