from typing import List


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        if not endWord in wordList:
            return 0
        toVisit = [beginWord]
        visited = set()
        visited.add(beginWord)
        numSteps = 0
        while toVisit != []:
            myWord = toVisit.pop(0)
            numSteps = numSteps + 1
            if myWord == endWord:
                return numSteps
            for w in wordList:
                if w in visited:
                    continue
                if len(set(myWord) - set(w)) == 1:
                    visited.add(w)
                    toVisit.append(w)
        return 0
