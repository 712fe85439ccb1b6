# Falls off the end, returning None, when there is no ladder.
# diagnosis: not-an-integer
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        words = set(wordList)
        queue = deque([(beginWord, 1)])
        while queue:
            word, steps = queue.popleft()
            if word == endWord:
                return steps
            for i in range(len(word)):
                for c in string.ascii_lowercase:
                    new = word[:i] + c + word[i + 1 :]
                    if new in words:
                        words.remove(new)
                        queue.append((new, steps + 1))
