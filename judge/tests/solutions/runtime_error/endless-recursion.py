# The begin word is its own parent, so counting back recurses without end.
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        words = set(wordList)
        parent = {beginWord: beginWord}
        queue = [beginWord]
        for word in queue:
            for i in range(len(word)):
                for c in string.ascii_lowercase:
                    step = word[:i] + c + word[i + 1 :]
                    if step in words and step not in parent:
                        parent[step] = word
                        queue.append(step)

        def length(word):
            return 1 + length(parent[word]) if word in parent else 0

        return length(endWord)
