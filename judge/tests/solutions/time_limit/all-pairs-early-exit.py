# Compares each word with every unseen word, leaving a pair at its second difference.
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        def adjacent(a, b):
            differences = 0
            for x, y in zip(a, b):
                if x != y:
                    differences += 1
                    if differences > 1:
                        return False
            return differences == 1

        unseen = set(wordList)
        if endWord not in unseen:
            return 0
        queue = deque([(beginWord, 1)])
        while queue:
            word, length = queue.popleft()
            for other in [w for w in unseen if adjacent(word, w)]:
                if other == endWord:
                    return length + 1
                unseen.remove(other)
                queue.append((other, length + 1))
        return 0
