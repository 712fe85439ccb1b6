// An empty array is true, so the loop goes on when no ladder exists.
var ladderLength = function (beginWord, endWord, wordList) {
    const touches = (a, b) => [...a].filter((letter, i) => letter !== b[i]).length === 1;
    const left = new Set(wordList);
    let level = [beginWord];
    for (let length = 1; level; length++) {
        if (level.includes(endWord)) return length;
        level = [...left].filter((word) => level.some((other) => touches(word, other)));
        level.forEach((word) => left.delete(word));
    }
    return 0;
};
