# Solution is the answer; Solution2 after it is unfinished.
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        unseen = set(wordList)
        level, length = [beginWord], 1
        while level:
            if endWord in level:
                return length
            level = [step for word in level for step in self.take_steps(word, unseen)]
            length += 1
        return 0

    @staticmethod
    def take_steps(word: str, unseen: Set[str]) -> Set[str]:
        steps = unseen.intersection(
            word[:i] + letter + word[i + 1 :]
            for i in range(len(word))
            for letter in string.ascii_lowercase
        )
        unseen -= steps
        return steps


class Solution2:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        raise NotImplementedError("search from both ends")
