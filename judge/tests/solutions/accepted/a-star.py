# A* with the number of differing letters as its estimate.
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        def estimate(word: str) -> int:
            return sum(a != b for a, b in zip(word, endWord))

        words = set(wordList)
        best = {beginWord: 1}
        heap = [(1 + estimate(beginWord), 1, beginWord)]
        while heap:
            _, length, word = heapq.heappop(heap)
            if word == endWord:
                return length
            if length > best[word]:
                continue
            for i, letter in itertools.product(range(len(word)), ascii_lowercase):
                step = word[:i] + letter + word[i + 1 :]
                if step in words and length + 1 < best.get(step, inf):
                    best[step] = length + 1
                    heappush(heap, (length + 1 + estimate(step), length + 1, step))
        return 0
