# Takes one off when the begin word is listed, to avoid counting it twice.
# diagnosis: begin-listed
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        words = set(wordList)
        queue = deque([(beginWord, 1)])
        while queue:
            word, steps = queue.popleft()
            if word == endWord:
                return steps - 1 if beginWord in wordList else steps
            for i in range(len(word)):
                for c in string.ascii_lowercase:
                    new = word[:i] + c + word[i + 1 :]
                    if new in words:
                        words.remove(new)
                        queue.append((new, steps + 1))
        return 0
