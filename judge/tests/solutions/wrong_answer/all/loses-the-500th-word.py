# Loses the last word of a list of 500.
# diagnosis: only-large-inputs
class Solution:
    def findLadders(self, beginWord: str, endWord: str, wordList: List[str]) -> List[List[str]]:
        unused = set(wordList[:499])
        level, parents = [beginWord], defaultdict(list)
        while level and endWord not in level:
            unused -= set(level)
            reached = {}
            for word in level:
                for i in range(len(word)):
                    for letter in ascii_lowercase:
                        new = word[:i] + letter + word[i + 1 :]
                        if new in unused:
                            reached[new] = True
                            parents[new].append(word)
            level = list(reached)

        def back(word: str) -> List[List[str]]:
            if word == beginWord:
                return [[word]]
            return [ladder + [word] for parent in parents[word] for ladder in back(parent)]

        return back(endWord)
