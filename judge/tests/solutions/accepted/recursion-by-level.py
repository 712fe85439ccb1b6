# One call a level, so the longest ladder recurses 5,001 deep.
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        unseen = set(wordList)

        def search(level: Set[str], length: int) -> int:
            if not level:
                return 0
            if endWord in level:
                return length
            following = unseen.intersection(
                word[:i] + letter + word[i + 1 :]
                for word in level
                for i in range(len(word))
                for letter in string.ascii_lowercase
            )
            unseen.difference_update(following)
            return search(following, length + 1)

        return search({beginWord}, 1)
