# Carries whole paths, which is sound for one ladder because each word joins a single path.
class Solution:
    def findLadder(self, beginWord: str, endWord: str, wordList: List[str]) -> List[str]:
        buckets = defaultdict(list)
        for word in wordList:
            for i in range(len(word)):
                buckets[word[:i] + "*" + word[i + 1 :]].append(word)
        seen = {beginWord}
        queue = deque([[beginWord]])
        while queue:
            path = queue.popleft()
            word = path[-1]
            if word == endWord:
                return path
            for i in range(len(word)):
                for other in buckets.pop(word[:i] + "*" + word[i + 1 :], []):
                    if other not in seen:
                        seen.add(other)
                        queue.append([*path, other])
        return []
