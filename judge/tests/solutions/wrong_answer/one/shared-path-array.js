// Every queue entry shares one path array, so the result holds all the words discovered so far.
// diagnosis: shares-one-path
var findLadder = function(beginWord, endWord, wordList) {
    const left = new Set(wordList);
    left.delete(beginWord);
    const queue = [[beginWord, [beginWord]]];
    for (const [word, path] of queue) {
        for (let i = 0; i < word.length; i++) {
            for (const c of 'abcdefghijklmnopqrstuvwxyz') {
                const next = word.slice(0, i) + c + word.slice(i + 1);
                if (!left.delete(next)) continue;
                const longer = path;
                longer.push(next);
                if (next === endWord) return longer;
                queue.push([next, longer]);
            }
        }
    }
    return [];
};
