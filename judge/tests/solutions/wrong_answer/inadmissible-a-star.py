# A* with an estimate that counts each differing letter twice.
# diagnosis: too-long
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        def estimate(word):
            return 2 * sum(a != b for a, b in zip(word, endWord))

        words, done = set(wordList), set()
        heap = [(estimate(beginWord), 1, beginWord)]
        while heap:
            _, steps, word = heapq.heappop(heap)
            if word == endWord:
                return steps
            if word in done:
                continue
            done.add(word)
            for i in range(len(word)):
                for c in string.ascii_lowercase:
                    new = word[:i] + c + word[i + 1 :]
                    if new in words and new not in done:
                        heapq.heappush(heap, (steps + estimate(new), steps + 1, new))
        return 0
