# Compares each word with every word of the list.
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        def adjacent(a, b):
            return sum(x != y for x, y in zip(a, b)) == 1

        unseen = set(wordList)
        if endWord not in unseen:
            return 0
        queue = deque([(beginWord, 1)])
        while queue:
            word, length = queue.popleft()
            for other in [w for w in wordList if adjacent(word, w) and w in unseen]:
                if other == endWord:
                    return length + 1
                unseen.remove(other)
                queue.append((other, length + 1))
        return 0
