# Searches from the end word, and tells levels apart with `is not`, which past 256 is always true.
# diagnosis: only-large-inputs
class Solution:
    def findLadders(self, beginWord, endWord, wordList):
        if endWord not in wordList:
            return []
        words, distance, onward = {beginWord, *wordList}, {endWord: 0}, defaultdict(list)
        queue, done = deque([endWord]), set()
        while queue:
            word = queue.popleft()
            done.add(word)
            for i in range(len(word)):
                for letter in ascii_lowercase:
                    other = word[:i] + letter + word[i + 1:]
                    if other not in words or other in done:
                        continue
                    if other not in distance:
                        distance[other] = distance[word] + 1
                        queue.append(other)
                    if distance[other] is not distance[word]:
                        onward[other].append(word)

        def ladders_from(word):
            if word == endWord:
                return [[word]]
            return [[word] + rest for other in onward[word] for rest in ladders_from(other)]

        return ladders_from(beginWord)
