# LintCode's rules and signature: adds the end word to the set it is given.
from typing import Set


class Solution:
    def ladder_length(self, start: str, end: str, dict: Set[str]) -> int:
        dict.add(end)
        queue = collections.deque([(start, 1)])
        while queue:
            word, length = queue.popleft()
            if word == end:
                return length
            for i in range(len(word)):
                for letter in "abcdefghijklmnopqrstuvwxyz":
                    step = word[:i] + letter + word[i + 1 :]
                    if step in dict:
                        dict.discard(step)
                        queue.append((step, length + 1))
        return 0
