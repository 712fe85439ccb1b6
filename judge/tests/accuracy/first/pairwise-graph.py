from collections import defaultdict, deque


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        def differ_by_one(a, b):
            return sum(x != y for x, y in zip(a, b)) == 1

        words = list(set(wordList + [beginWord]))
        graph = defaultdict(list)
        for a in words:
            for b in words:
                if differ_by_one(a, b):
                    graph[a].append(b)

        seen = {beginWord}
        q = deque([(beginWord, 1)])
        while q:
            node, d = q.popleft()
            if node == endWord:
                return d
            for nb in graph[node]:
                if nb not in seen:
                    seen.add(nb)
                    q.append((nb, d + 1))
        return 0
