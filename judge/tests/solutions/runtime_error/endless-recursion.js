// Nothing stops the recursion once a level is empty.
var ladderLength = function (beginWord, endWord, wordList) {
    const touches = (a, b) => [...a].filter((letter, i) => letter !== b[i]).length === 1;
    const search = (level, left) => {
        if (level.includes(endWord)) return 1;
        const next = left.filter((word) => level.some((other) => touches(word, other)));
        return 1 + search(next, left.filter((word) => !next.includes(word))); // fails here
    };
    return wordList.includes(endWord) ? search([beginWord], wordList) : search([], []);
};
