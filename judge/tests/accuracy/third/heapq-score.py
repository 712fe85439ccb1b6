import heapq

class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        vocab = set(wordList)
        letters = set("".join(wordList))

        def score(w):
            return sum(map(str.__ne__, w, endWord))

        pq = [(score(beginWord), 1, beginWord)]
        seen = {beginWord}
        while pq:
            _, steps, w = heapq.heappop(pq)
            if w == endWord:
                return steps
            for i, _ in enumerate(w):
                for c in letters:
                    nw = f"{w[:i]}{c}{w[i + 1:]}"
                    if nw in vocab and nw not in seen:
                        seen.add(nw)
                        heapq.heappush(pq, (score(nw), steps + 1, nw))
        return 0
