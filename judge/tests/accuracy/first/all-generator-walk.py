class Solution:
    def findLadders(self, beginWord: str, endWord: str, wordList: List[str]) -> List[List[str]]:
        def gap(a, b):
            return sum(1 for x, y in zip(a, b) if x != y)

        def walk(path):
            last = path[-1]
            if last == endWord:
                yield path
                return
            for w in wordList:
                if w in path or gap(last, w) != 1:
                    continue
                if gap(w, endWord) <= gap(last, endWord):
                    yield from walk(path + [w])

        ladders = list(walk([beginWord]))
        if not ladders:
            return []
        best = min(map(len, ladders))
        return [p for p in ladders if len(p) == best]
