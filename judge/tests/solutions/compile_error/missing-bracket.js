var ladderLength = function (beginWord, endWord, wordList) {
    if (!wordList.includes(endWord) { // fails here
        return 0;
    }
};
