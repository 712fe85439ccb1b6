from itertools import combinations

class Solution:
    def findLadders(self, beginWord: str, endWord: str, wordList: List[str]) -> List[List[str]]:
        if endWord not in wordList:
            return []

        nodes = set(wordList + [beginWord])
        self.adj = {w: [] for w in nodes}
        for a, b in combinations(nodes, 2):
            if len([1 for x, y in zip(a, b) if x != y]) == 1:
                self.adj[a].append(b)
                self.adj[b].append(a)

        self.out = []
        for limit in range(2, len(nodes) + 1):
            self.search([beginWord], endWord, limit)
            if self.out:
                break
        return self.out

    def search(self, path, goal, limit):
        if len(path) == limit:
            if path[-1] == goal:
                self.out.append(path)
            return
        for nxt in self.adj[path[-1]]:
            if nxt not in path:
                self.search(path + [nxt], goal, limit)
