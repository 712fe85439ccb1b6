# Searches from the end word, and then follows every deeper step from there too.
class Solution:
    def findLadders(self, beginWord: str, endWord: str, wordList: List[str]) -> List[List[str]]:
        if endWord not in wordList:
            return []
        unseen = {beginWord, *wordList} - {endWord}
        children = defaultdict(list)
        level = {endWord}
        while level and beginWord not in level:
            for word in level:
                for i in range(len(word)):
                    for letter in ascii_lowercase:
                        other = word[:i] + letter + word[i + 1 :]
                        if other in unseen:
                            children[word].append(other)
            level = {child for word in level for child in children[word]}
            unseen -= level

        ladders = []
        path = []

        def walk(word):
            path.append(word)
            if word == beginWord:
                ladders.append(path[::-1])
            for child in children[word]:
                walk(child)
            path.pop()

        walk(endWord)
        return ladders
