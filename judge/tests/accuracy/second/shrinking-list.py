from typing import List


class Solution:
    def oneApart(self, a, b):
        seen_diff = False
        for x, y in zip(a, b):
            if x != y:
                if seen_diff:
                    return False
                seen_diff = True
        return seen_diff

    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        if endWord not in wordList:
            return 0
        this_round = [beginWord]
        count = 1
        while len(this_round) > 0:
            count += 1
            next_round = []
            for word in this_round:
                for other in wordList:
                    if self.oneApart(word, other):
                        if other == endWord:
                            return count
                        next_round.append(other)
                        wordList.remove(other)
            this_round = next_round
        return 0
