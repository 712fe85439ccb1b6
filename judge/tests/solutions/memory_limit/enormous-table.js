// A row is filled for every possible word of five letters.
var ladderLength = function (beginWord, endWord, wordList) {
    const distances = [];
    for (let word = 0; word < 26 ** 5; word++) distances.push(new Array(5000).fill(Infinity));
    return distances.length;
};
