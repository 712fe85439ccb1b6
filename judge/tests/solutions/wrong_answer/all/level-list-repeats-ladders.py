# A word with two parents is put in the next level twice, so ladders through it are repeated.
# diagnosis: ladders-repeated
from collections import defaultdict
from typing import Dict, List


class Solution:
    def findLadders(self, beginWord: str, endWord: str, wordList: List[str]) -> List[List[str]]:
        unused = set(wordList)
        parents: Dict[str, List[str]] = defaultdict(list)
        level = [beginWord]
        while level and endWord not in level:
            unused.difference_update(level)
            following: List[str] = []
            for word in level:
                for i in range(len(word)):
                    for c in "abcdefghijklmnopqrstuvwxyz":
                        new = word[:i] + c + word[i + 1:]
                        if new in unused:
                            parents[new].append(word)
                            following.append(new)
            level = following

        result: List[List[str]] = []

        def back(word: str, tail: List[str]) -> None:
            if word == beginWord:
                result.append([word] + tail)
                return
            for p in parents[word]:
                back(p, [word] + tail)

        back(endWord, [])
        return result
