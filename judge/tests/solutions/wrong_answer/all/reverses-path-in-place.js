// The working path is reversed in place when a ladder is saved, which corrupts the ladders after the first.
// diagnosis: ladder-broken
var findLadders = function(beginWord, endWord, wordList) {
    const unused = new Set(wordList);
    const parents = new Map();
    let level = new Set([beginWord]);
    while (level.size && !level.has(endWord)) {
        level.forEach(w => unused.delete(w));
        const next = new Set();
        for (const word of level) {
            for (let i = 0; i < word.length; i++) {
                for (const c of 'abcdefghijklmnopqrstuvwxyz') {
                    const other = word.slice(0, i) + c + word.slice(i + 1);
                    if (!unused.has(other)) continue;
                    if (!parents.has(other)) parents.set(other, []);
                    parents.get(other).push(word);
                    next.add(other);
                }
            }
        }
        level = next;
    }
    const result = [];
    const path = [];
    const back = word => {
        path.push(word);
        if (word === beginWord) result.push([...path.reverse()]);
        else for (const p of parents.get(word) || []) back(p);
        path.pop();
    };
    back(endWord);
    return result;
};
