# The two-way search stops after the first word that meets the other side, losing ladders through the rest of its level.
# diagnosis: stops-early
from collections import defaultdict
from string import ascii_lowercase
from typing import Dict, List, Set


class Solution:
    def findLadders(self, beginWord: str, endWord: str, wordList: List[str]) -> List[List[str]]:
        free = set(wordList)
        if endWord not in free:
            return []
        parents: Dict[str, List[str]] = defaultdict(list)
        near, far = {beginWord}, {endWord}
        forward, met = True, False
        while near and not met:
            if len(near) > len(far):
                near, far, forward = far, near, not forward
            free -= near | far
            grown: Set[str] = set()
            for word in sorted(near):
                for i in range(len(word)):
                    for c in ascii_lowercase:
                        new = word[:i] + c + word[i + 1:]
                        if new in far:
                            met = True
                        elif new in free:
                            grown.add(new)
                        else:
                            continue
                        if forward:
                            parents[new].append(word)
                        else:
                            parents[word].append(new)
                if met:
                    break
            near = grown

        def build(word: str) -> List[List[str]]:
            if word == beginWord:
                return [[word]]
            return [path + [word] for p in parents[word] for path in build(p)]

        return build(endWord) if met else []
