class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        queue = [[beginWord, 1]]
        while len(queue) > 0:
            current, count = queue.pop(0)
            if current == endWord:
                return count
            for word in wordList:
                if len(set(word) - set(current)) == 1:
                    queue.append([word, count + 1])
                    wordList.remove(word)
        return 0
