var ladderLength = function (beginWord, endWord, wordList) {
    let used = new Set([beginWord]);

    function isOneAway(a, b) {
        let same = 0;
        for (let i = 0; i < a.length; i++) {
            if (a[i] == b[i]) {
                same++;
            }
        }
        return same == a.length - 1;
    }

    let graph = new Map();
    for (let word of [beginWord, ...wordList]) {
        graph.set(word, wordList.filter((other) => isOneAway(word, other)));
    }

    function search(word, count) {
        if (word == endWord) {
            return count;
        }
        for (let next of graph.get(word)) {
            if (!used.has(next)) {
                used.add(next);
                let found = search(next, count + 1);
                if (found > 0) {
                    return found;
                }
            }
        }
        return 0;
    }

    return search(beginWord, 1);
};
