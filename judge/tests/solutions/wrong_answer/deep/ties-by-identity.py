# Compares two distances with `is`, which holds for equal numbers only up to 256.
# diagnosis: only-large-inputs
class Solution:
    def findLadders(self, beginWord, endWord, wordList):
        words, distance, parents = set(wordList), {beginWord: 0}, defaultdict(list)
        queue = deque([beginWord])
        while queue:
            word = queue.popleft()
            for i in range(len(word)):
                for letter in ascii_lowercase:
                    other = word[:i] + letter + word[i + 1:]
                    if other not in words:
                        continue
                    if other not in distance:
                        distance[other] = distance[word] + 1
                        parents[other].append(word)
                        queue.append(other)
                    elif distance[other] is distance[word] + 1:
                        parents[other].append(word)

        def ladders_to(word):
            if word == beginWord:
                return [[word]]
            return [ladder + [word] for parent in parents[word] for ladder in ladders_to(parent)]

        return ladders_to(endWord)
