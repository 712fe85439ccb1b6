from typing import List


class Solution:
    def findLadders(self, beginWord: str, endWord: str, wordList: List[str]) -> List[List[str]]:
        self.routes = []
        self.shortest = float("inf")

        def differs_by_one(a, b):
            return sum(x != y for x, y in zip(a, b)) == 1

        options = {}
        for a in [beginWord] + wordList:
            options[a] = [b for b in wordList if differs_by_one(a, b)]

        def backtrack(route):
            if len(route) > self.shortest:
                return
            if route[-1] == endWord:
                self.shortest = len(route)
                self.routes.append(route)
                return
            for word in options[route[-1]]:
                if word not in route:
                    route.append(word)
                    backtrack(route)
                    route.pop()

        backtrack([beginWord])
        return self.routes
