# LintCode's method name and set argument, under LeetCode's rules.
from typing import Set


class Solution:
    def ladder_length(self, start: str, end: str, words: Set[str]) -> int:
        level, length = {start}, 1
        while level and end not in level:
            level = words & {
                word[:i] + letter + word[i + 1 :]
                for word in level
                for i in range(len(word))
                for letter in "abcdefghijklmnopqrstuvwxyz"
            }
            words -= level
            length += 1
        return length if level else 0
