# Two-way search by single words, from the side that has seen fewer.
# diagnosis: two-way-by-word
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        words = set(wordList)
        if endWord not in words:
            return 0
        qa, qb = deque([beginWord]), deque([endWord])
        da, db = {beginWord: 1}, {endWord: 1}

        def step(q, me, ot):
            w = q.popleft()
            for i in range(len(w)):
                for c in string.ascii_lowercase:
                    n = w[:i] + c + w[i + 1 :]
                    if n in ot:
                        return me[w] + ot[n]
                    if n in words and n not in me:
                        me[n] = me[w] + 1
                        q.append(n)

        while qa and qb:
            r = step(qa, da, db) if len(da) <= len(db) else step(qb, db, da)
            if r:
                return r
        return 0
