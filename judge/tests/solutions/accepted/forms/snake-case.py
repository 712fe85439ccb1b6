# LintCode's method name and annotation, under LeetCode's rules.
from typing import Set


class Solution:
    def ladder_length(self, start: str, end: str, words: Set[str]) -> int:
        words = set(words)
        level, length = {start}, 1
        while level and end not in level:
            level = {
                new
                for word in level
                for i in range(len(word))
                for letter in "abcdefghijklmnopqrstuvwxyz"
                if (new := word[:i] + letter + word[i + 1 :]) in words
            }
            words -= level
            length += 1
        return length if level else 0
