// Breadth-first search through buckets of words that share a pattern, such as h*t.
// For N words of L letters: O(N * L^2) time and space.
var ladderLength = function (beginWord, endWord, wordList) {
    const pattern = (word, i) => word.slice(0, i) + "*" + word.slice(i + 1);
    const buckets = new Map();
    for (const word of wordList) {
        for (let i = 0; i < word.length; i++) {
            const key = pattern(word, i);
            const bucket = buckets.get(key);
            if (bucket) bucket.push(word);
            else buckets.set(key, [word]);
        }
    }

    const seen = new Set([beginWord]);
    let level = [beginWord];
    for (let length = 1; level.length > 0; length++) {
        const nextLevel = [];
        for (const word of level) {
            if (word === endWord) return length;
            for (let i = 0; i < word.length; i++) {
                const key = pattern(word, i);
                for (const next of buckets.get(key) ?? []) {
                    if (seen.has(next)) continue;
                    seen.add(next);
                    nextLevel.push(next);
                }
                // All its words have now been seen, so it need not be read again.
                buckets.delete(key);
            }
        }
        level = nextLevel;
    }
    return 0;
};
