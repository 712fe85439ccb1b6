# str.replace changes every copy of the letter.
# diagnosis: replaces-wrong-copies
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
                    new = word.replace(word[i], c)
                    if new in words:
                        words.remove(new)
                        queue.append((new, steps + 1))
        return 0
