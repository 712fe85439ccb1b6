# Searches from both ends, alternating single words and not whole levels.
# diagnosis: two-way-by-word
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        words = set(wordList)
        if endWord not in words:
            return 0
        queue, other_queue = deque([beginWord]), deque([endWord])
        dist, other_dist = {beginWord: 1}, {endWord: 1}
        while queue and other_queue:
            word = queue.popleft()
            for i in range(len(word)):
                for c in string.ascii_lowercase:
                    new = word[:i] + c + word[i + 1 :]
                    if new in other_dist:
                        return dist[word] + other_dist[new]
                    if new in words and new not in dist:
                        dist[new] = dist[word] + 1
                        queue.append(new)
            queue, other_queue = other_queue, queue
            dist, other_dist = other_dist, dist
        return 0
