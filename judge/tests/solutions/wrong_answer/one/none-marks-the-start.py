# Gives the begin word the parent "none", and so stops walking back at that word.
# diagnosis: depends-on-letters
class Solution:
    def findLadder(self, beginWord: str, endWord: str, wordList: List[str]) -> List[str]:
        listed, parent, queue = set(wordList), {beginWord: "none"}, [beginWord]
        for word in queue:
            for i in range(len(word)):
                for letter in ascii_lowercase:
                    new = word[:i] + letter + word[i + 1 :]
                    if new in listed and new not in parent:
                        parent[new] = word
                        queue.append(new)
        ladder, word = [], endWord
        while word in parent and word != "none":
            ladder.append(word)
            word = parent[word]
        return ladder[::-1]
