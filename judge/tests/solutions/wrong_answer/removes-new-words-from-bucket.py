# Removes each new word from the bucket that it is walking.
# diagnosis: removes-while-iterating
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        if endWord not in wordList:
            return 0
        g = defaultdict(list)
        key = lambda w, i: w[:i] + "*" + w[i + 1 :]
        for w in wordList:
            for i in range(len(w)):
                g[key(w, i)].append(w)
        q = deque([beginWord])
        seen = {beginWord}
        d = 1
        while q:
            for _ in range(len(q)):
                w = q.popleft()
                if w == endWord:
                    return d
                for i in range(len(w)):
                    for n in g[key(w, i)]:
                        if n not in seen:
                            seen.add(n)
                            q.append(n)
                            g[key(w, i)].remove(n)
            d += 1
        return 0
