// Breadth-first search that notes every parent of each word, and then walks back from the end.
// Every walk back reaches the begin word, so no time goes on dead ends.
// For N words of L letters: O(26 * N * L^2) time, plus the size of the answer.
var findLadders = function (beginWord, endWord, wordList) {
    const unvisited = new Set(wordList);
    const parents = new Map();
    let level = [beginWord];
    while (level.length > 0 && !parents.has(endWord)) {
        // A word is removed only once its level is whole, since it may have several parents.
        for (const word of level) unvisited.delete(word);
        const nextLevel = [];
        for (const word of level) {
            for (let i = 0; i < word.length; i++) {
                const [before, after] = [word.slice(0, i), word.slice(i + 1)];
                for (const letter of "abcdefghijklmnopqrstuvwxyz") {
                    const next = before + letter + after;
                    if (!unvisited.has(next)) continue;
                    const known = parents.get(next);
                    if (known) {
                        known.push(word);
                    } else {
                        parents.set(next, [word]);
                        nextLevel.push(next);
                    }
                }
            }
        }
        level = nextLevel;
    }

    const ladders = [];
    const path = [];
    const walkBack = (word) => {
        path.push(word);
        if (word === beginWord) ladders.push([...path].reverse());
        for (const parent of parents.get(word) ?? []) walkBack(parent);
        path.pop();
    };
    walkBack(endWord);
    return ladders;
};
