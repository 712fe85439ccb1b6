# Never uses the first word of the list.
# diagnosis: ladder-missed
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        words = set(wordList[1:])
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
                    if n in words and n not in seen:
                        seen.add(n)
                        q.append((n, d + 1))
        return 0
