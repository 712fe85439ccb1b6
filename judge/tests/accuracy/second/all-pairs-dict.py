from collections import deque
from typing import List


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        def distance(a, b):
            return sum(1 for i in range(len(a)) if a[i] != b[i])

        nodes = list(set(wordList + [beginWord]))
        graph = {node: [] for node in nodes}
        for a in nodes:
            for b in nodes:
                if distance(a, b) == 1:
                    graph[a].append(b)

        steps = {beginWord: 1}
        fringe = deque([beginWord])
        while fringe:
            node = fringe.popleft()
            for child in graph[node]:
                if child not in steps:
                    steps[child] = steps[node] + 1
                    fringe.append(child)
        return steps.get(endWord, 0)
