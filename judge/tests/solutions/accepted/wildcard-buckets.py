# Groups words under patterns such as h*t, and empties each group once.
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        def patterns(word: str) -> List[str]:
            return [f"{word[:i]}*{word[i + 1 :]}" for i in range(len(word))]

        buckets: Dict[str, List[str]] = defaultdict(list)
        for word in wordList:
            for pattern in patterns(word):
                buckets[pattern].append(word)

        length = {beginWord: 1}
        queue = [beginWord]
        for word in queue:
            for pattern in patterns(word):
                for neighbor in buckets.pop(pattern, []):
                    if neighbor not in length:
                        length[neighbor] = length[word] + 1
                        queue.append(neighbor)
        return length.get(endWord, 0)
