# Returns -1 when there is no ladder.
# diagnosis: no-ladder-value
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        def keys(word):
            return [word[:i] + "*" + word[i + 1 :] for i in range(len(word))]

        groups = defaultdict(list)
        for word in wordList:
            for key in keys(word):
                groups[key].append(word)
        dist = {beginWord: 1}
        todo = deque([beginWord])
        while todo:
            word = todo.popleft()
            for key in keys(word):
                for other in groups[key]:
                    if other not in dist:
                        dist[other] = dist[word] + 1
                        todo.append(other)
        return dist.get(endWord, -1)
