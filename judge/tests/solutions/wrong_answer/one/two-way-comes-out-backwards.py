# After an odd number of frontier swaps the joined ladder runs from endWord to beginWord.
# diagnosis: ladder-reversed
from string import ascii_lowercase
from typing import Dict, List


class Solution:
    def findLadder(self, beginWord: str, endWord: str, wordList: List[str]) -> List[str]:
        free = set(wordList)
        if endWord not in free:
            return []
        free -= {beginWord, endWord}
        near: Dict[str, List[str]] = {beginWord: [beginWord]}
        far: Dict[str, List[str]] = {endWord: [endWord]}
        while near and far:
            if len(near) > len(far):
                near, far = far, near
            grown: Dict[str, List[str]] = {}
            for word, path in near.items():
                for i in range(len(word)):
                    for c in ascii_lowercase:
                        new = word[:i] + c + word[i + 1:]
                        if new in far:
                            return path + far[new][::-1]
                        if new in free:
                            free.remove(new)
                            grown[new] = path + [new]
            near = grown
        return []
