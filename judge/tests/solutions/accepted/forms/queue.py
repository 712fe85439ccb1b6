# Named after the standard module it imports, with a __main__ block that reads input.
from __future__ import annotations

from queue import Queue
from string import ascii_lowercase


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        unseen = set(wordList)
        pending: Queue[tuple[str, int]] = Queue()
        pending.put((beginWord, 1))
        while not pending.empty():
            word, length = pending.get()
            if word == endWord:
                return length
            for i in range(len(word)):
                for letter in ascii_lowercase:
                    if (step := word[:i] + letter + word[i + 1 :]) in unseen:
                        unseen.remove(step)
                        pending.put((step, length + 1))
        return 0


if __name__ == "__main__":
    begin, end, *words = input("begin, end and words: ").split()
    print(Solution().ladderLength(begin, end, words))
    raise SystemExit(1)
