# Carries whole paths, which is sound because each step gets nearer to the end word.
class Solution:
    def findLadders(self, beginWord: str, endWord: str, wordList: List[str]) -> List[List[str]]:
        if endWord not in wordList:
            return []
        buckets = defaultdict(list)
        for word in {beginWord, *wordList}:
            for i in range(len(word)):
                buckets[word[:i] + "*" + word[i + 1 :]].append(word)

        def neighbours(word):
            for i in range(len(word)):
                yield from buckets[word[:i] + "*" + word[i + 1 :]]

        distance = {endWord: 0}
        queue = deque([endWord])
        while queue:
            word = queue.popleft()
            for other in neighbours(word):
                if other not in distance:
                    distance[other] = distance[word] + 1
                    queue.append(other)
        if beginWord not in distance:
            return []

        paths = [[beginWord]]
        for left in reversed(range(distance[beginWord])):
            paths = [
                [*path, other]
                for path in paths
                for other in neighbours(path[-1])
                if distance[other] == left
            ]
        return paths
