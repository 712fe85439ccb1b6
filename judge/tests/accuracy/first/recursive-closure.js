var ladderLength = function(beginWord, endWord, wordList) {
    const seen = new Set([beginWord]);
    const isNext = (a, b) => [...a].filter((ch, i) => ch !== b[i]).length === 1;

    const climb = (word, length) => {
        if (word === endWord) {
            return length;
        }
        for (const other of wordList) {
            if (!seen.has(other) && isNext(word, other)) {
                seen.add(other);
                const total = climb(other, length + 1);
                if (total > 0) {
                    return total;
                }
            }
        }
        return 0;
    };

    return climb(beginWord, 1);
};
