var ladderLength = function(beginWord, endWord, wordList) {
    const unused = new Set(wordList);
    let current = [beginWord];
    let count = 1;
    while (current.length > 0) {
        const upcoming = [];
        current.forEach((word) => {
            if (word === endWord) {
                return count;
            }
            for (let i = 0; i < word.length; i++) {
                for (let code = 97; code <= 122; code++) {
                    const cand = word.slice(0, i) + String.fromCharCode(code) + word.slice(i + 1);
                    if (unused.delete(cand)) {
                        upcoming.push(cand);
                    }
                }
            }
        });
        current = upcoming;
        count++;
    }
    return 0;
};
