class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        tried = set()

        def helper(word, count):
            if word == endWord:
                return count
            tried.add(word)
            for w in wordList:
                if w not in tried and len(set(w) - set(word)) == 1:
                    got = helper(w, count + 1)
                    if got:
                        return got
            return 0

        return helper(beginWord, 1)
