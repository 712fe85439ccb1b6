# Removes the begin word from a set that need not hold it.
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        unseen = set(wordList)
        unseen.remove(beginWord)  # fails here
        queue = deque([(beginWord, 1)])
        while queue:
            word, length = queue.popleft()
            if word == endWord:
                return length
            for i in range(len(word)):
                for c in string.ascii_lowercase:
                    step = word[:i] + c + word[i + 1 :]
                    if step in unseen:
                        unseen.discard(step)
                        queue.append((step, length + 1))
        return 0
