class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        words = set(wordList)
        head, tail = {beginWord}, {endWord}
        length = 1
        while head and tail:
            if len(head) > len(tail):
                head, tail = tail, head
            words -= head
            reach = {
                w[:i] + c + w[i + 1:]
                for w in head
                for i in range(len(w))
                for c in "abcdefghijklmnopqrstuvwxyz"
            }
            length += 1
            if reach & tail:
                return length
            head = reach & words
        return 0
