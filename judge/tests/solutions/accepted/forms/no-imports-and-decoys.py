# Uses LeetCode's ready-made names, and only mentions other classes and functions.
"""An earlier draft:

class Solution:
    def ladderLength(self, beginWord, endWord, wordList):
        return -1

if __name__ == "__main__":
    main()
"""


# def ladder_length(start, end, words):
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        graph: Dict[str, List[str]] = defaultdict(list)
        words = set(wordList)
        for word in words | {beginWord}:
            for i in range(len(word)):
                head, tail = word[:i], word[i + 1 :]
                for letter in string.ascii_lowercase:
                    if head + letter + tail in words:
                        graph[word].append(head + letter + tail)

        length = collections.Counter({beginWord: 1})
        queue = deque([beginWord])
        while queue:
            word = queue.popleft()
            for neighbor in graph[word]:
                if not length[neighbor]:
                    length[neighbor] = length[word] + 1
                    queue.append(neighbor)
        return length[endWord]
