# Spaces in the name, and plug-in markers with an absent module outside them.
# @lc app=leetcode id=127 lang=python3
from leetcode_helpers import run_examples


# @lc code=start
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        length = dict.fromkeys(wordList, 0)
        length[beginWord] = 1
        queue = [beginWord]
        for word in queue:
            for i in range(len(word)):
                for letter in string.ascii_lowercase:
                    step = word[:i] + letter + word[i + 1 :]
                    if length.get(step) == 0:
                        length[step] = length[word] + 1
                        queue.append(step)
        return length.get(endWord, 0)


# @lc code=end

run_examples(Solution)
