# Prints to both streams, including bare numbers and a line with no ending.
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        unseen = set(wordList) - {beginWord}
        queue = deque([(beginWord, 1)])
        print(len(unseen))
        while queue:
            word, length = queue.popleft()
            print("visiting", word, "at", length, "with", len(queue), "waiting")
            if word == endWord:
                print("found", end="")
                return length
            for i in range(len(word)):
                for code in range(ord("a"), ord("z") + 1):
                    step = word[:i] + chr(code) + word[i + 1 :]
                    if step in unseen:
                        print(word, "->", step, file=sys.stderr)
                        unseen.remove(step)
                        queue.append((step, length + 1))
        print(-1)
        return 0
