# A word leaves the pool when first reached, so it gets one parent and only one ladder is found.
# diagnosis: marks-too-soon
from collections import defaultdict, deque
from string import ascii_lowercase
from typing import Dict, List


class Solution:
    def findLadders(self, beginWord: str, endWord: str, wordList: List[str]) -> List[List[str]]:
        pool = set(wordList) - {beginWord}
        parents: Dict[str, List[str]] = defaultdict(list)
        queue = deque([beginWord])
        while queue:
            word = queue.popleft()
            for i in range(len(word)):
                for c in ascii_lowercase:
                    new = word[:i] + c + word[i + 1:]
                    if new in pool:
                        pool.remove(new)
                        parents[new].append(word)
                        queue.append(new)

        def build(word: str) -> List[List[str]]:
            if word == beginWord:
                return [[word]]
            return [path + [word] for p in parents[word] for path in build(p)]

        return build(endWord)
