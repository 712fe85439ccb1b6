# Walks forward from the begin word, which is sound because no word is explored twice.
from functools import cache


class Solution:
    def findLadders(self, beginWord: str, endWord: str, wordList: List[str]) -> List[List[str]]:
        unseen = set(wordList) - {beginWord}
        children = defaultdict(list)
        level = {beginWord}
        while level and endWord not in level:
            for word in level:
                for i in range(len(word)):
                    for letter in ascii_lowercase:
                        other = word[:i] + letter + word[i + 1 :]
                        if other in unseen:
                            children[word].append(other)
            level = {child for word in level for child in children[word]}
            unseen -= level

        @cache
        def ladders_from(word):
            if word == endWord:
                return [[word]]
            return [[word, *rest] for child in children[word] for rest in ladders_from(child)]

        return ladders_from(beginWord)
