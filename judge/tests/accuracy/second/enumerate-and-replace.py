import collections
import string


class Solution(object):
    def ladderLength(self, beginWord, endWord, wordList):
        words = set(wordList)
        queue = collections.deque()
        queue.append((beginWord, 1))
        while queue:
            curr, dist = queue.popleft()
            if curr == endWord:
                return dist
            for idx, old in enumerate(curr):
                for new in string.ascii_lowercase:
                    if new == old:
                        continue
                    nxt = curr.replace(old, new, 1)
                    if nxt in words:
                        words.remove(nxt)
                        queue.append((nxt, dist + 1))
        return 0
