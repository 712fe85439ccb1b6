# Marks words when they leave the queue, so a lattice queues each one many times.
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        words, visited = set(wordList), set()
        queue = deque([beginWord])
        length = 1
        while queue:
            for _ in range(len(queue)):
                word = queue.popleft()
                if word == endWord:
                    return length
                visited.add(word)
                for i in range(len(word)):
                    for c in string.ascii_lowercase:
                        step = word[:i] + c + word[i + 1 :]
                        if step in words and step not in visited:
                            queue.append(step)
            length += 1
        return 0
