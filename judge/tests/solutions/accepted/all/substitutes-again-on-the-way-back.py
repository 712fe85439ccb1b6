# Keeps only each word's depth, and tries all 26 letters again at every step of every ladder.
class Solution:
    def findLadders(self, beginWord: str, endWord: str, wordList: List[str]) -> List[List[str]]:
        def variants(word: str) -> List[str]:
            return [word[:i] + c + word[i + 1 :] for i in range(len(word)) for c in ascii_lowercase]

        listed, depth, queue = set(wordList), {beginWord: 0}, [beginWord]
        for word in queue:
            for new in variants(word):
                if new in listed and new not in depth:
                    depth[new] = depth[word] + 1
                    queue.append(new)

        ladders = []

        def back(path: List[str]) -> None:
            if path[-1] == beginWord:
                ladders.append(path[::-1])
                return
            for old in variants(path[-1]):
                if old in depth and depth[old] == depth[path[-1]] - 1:
                    back([*path, old])

        if endWord in depth:
            back([endWord])
        return ladders
