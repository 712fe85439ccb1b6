def ladder_length(wordList, beginWord, endWord):
    words = set(wordList)
    ring, depth = [beginWord], 1
    while ring:
        found = []
        for w in ring:
            if w == endWord:
                return depth
            for i in range(len(w)):
                for c in "abcdefghijklmnopqrstuvwxyz":
                    x = w[:i] + c + w[i + 1:]
                    if x in words:
                        words.remove(x)
                        found.append(x)
        ring, depth = found, depth + 1
    return 0


Solution = type("Answer", (), {"ladderLength": staticmethod(lambda *args: ladder_length(args[2], *args[:2]))})
