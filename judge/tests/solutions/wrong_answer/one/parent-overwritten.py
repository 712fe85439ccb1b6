# A word still in the queue has its parent overwritten by later words, so the ladder can be too long.
# diagnosis: overwrites-first-visit
from collections import deque
from typing import Dict, List, Set


class Solution:
    def findLadder(self, beginWord: str, endWord: str, wordList: List[str]) -> List[str]:
        words = set(wordList)
        came_from: Dict[str, str] = {}
        done: Set[str] = set()
        queue = deque([beginWord])
        while queue:
            word = queue.popleft()
            if word == endWord:
                path = [word]
                while path[-1] != beginWord:
                    path.append(came_from[path[-1]])
                return path[::-1]
            if word in done:
                continue
            done.add(word)
            for i in range(len(word)):
                for c in "abcdefghijklmnopqrstuvwxyz":
                    new = word[:i] + c + word[i + 1:]
                    if new in words and new not in done:
                        came_from[new] = word
                        queue.append(new)
        return []
