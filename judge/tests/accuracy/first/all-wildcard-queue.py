from collections import defaultdict, deque


class Solution:
    def findLadders(self, beginWord: str, endWord: str, wordList: List[str]) -> List[List[str]]:
        if endWord not in wordList:
            return 0
        size = len(beginWord)
        combos = defaultdict(list)
        for w in wordList:
            for i in range(size):
                combos[w[:i] + "_" + w[i + 1:]].append(w)

        output = []
        visited = set([beginWord])
        q = deque([(beginWord, [beginWord])])
        while q:
            w, trail = q.popleft()
            if w == endWord:
                output.append(trail)
                continue
            for i in range(size):
                for nei in combos[w[:i] + "_" + w[i + 1:]]:
                    if nei not in visited:
                        visited.add(nei)
                        q.append((nei, trail + [nei]))
        return output
