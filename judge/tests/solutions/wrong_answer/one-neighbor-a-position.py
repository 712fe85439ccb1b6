# Leaves a position as soon as one letter works there.
# diagnosis: neighbour-dropped
class Solution:
    def ladderLength(self, beginWord, endWord, wordList):
        bank = set(wordList)
        seen = {beginWord}
        q = collections.deque([beginWord])
        depth = 1
        while q:
            for _ in range(len(q)):
                cur = q.popleft()
                if cur == endWord:
                    return depth
                chars = list(cur)
                for i in range(len(chars)):
                    for code in range(97, 123):
                        chars[i] = chr(code)
                        nxt = "".join(chars)
                        if nxt in bank and nxt not in seen:
                            seen.add(nxt)
                            q.append(nxt)
                            break
                    chars[i] = cur[i]
            depth += 1
        return 0
