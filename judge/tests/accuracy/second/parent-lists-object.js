/**
 * @param {string} beginWord
 * @param {string} endWord
 * @param {string[]} wordList
 * @return {string[][]}
 */
var findLadders = function (beginWord, endWord, wordList) {
    if (!(endWord in wordList)) {
        return [];
    }
    const connected = (a, b) => a.split('').filter((ch, i) => ch !== b[i]).length === 1;
    const parents = {};
    let pool = wordList.filter((w) => w !== beginWord);
    let level = new Set([beginWord]);

    while (level.size && !level.has(endWord)) {
        const upNext = new Set();
        for (const word of level) {
            for (const other of pool) {
                if (connected(word, other)) {
                    parents[other] = [word];
                    upNext.add(other);
                }
            }
        }
        pool = pool.filter((w) => !upNext.has(w));
        level = upNext;
    }

    const results = [];
    const climb = (path) => {
        if (path[0] === beginWord) {
            results.push(path);
            return;
        }
        for (const p of parents[path[0]] || []) {
            climb([p, ...path]);
        }
    };
    climb([endWord]);
    return results;
};
