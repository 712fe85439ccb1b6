// Breadth-first search through buckets of words that share a pattern, such as h*t.
// For N words of L letters: O(N * L^2) time and space.
function ladderLength(beginWord: string, endWord: string, wordList: string[]): number {
    const pattern = (word: string, i: number) => word.slice(0, i) + "*" + word.slice(i + 1);
    const buckets = new Map<string, string[]>();
    for (const word of wordList) {
        for (let i = 0; i < word.length; i++) {
            const key = pattern(word, i);
            const bucket = buckets.get(key);
            if (bucket) bucket.push(word);
            else buckets.set(key, [word]);
        }
    }

    const visited = new Set([beginWord]);
    const queue = [beginWord];
    for (let length = 1; queue.length > 0; length++) {
        const levelSize = queue.length;
        for (let k = 0; k < levelSize; k++) {
            const word = queue.shift()!;
            if (word === endWord) return length;
            for (let i = 0; i < word.length; i++) {
                const key = pattern(word, i);
                for (const next of buckets.get(key) ?? []) {
                    if (visited.has(next)) continue;
                    visited.add(next);
                    queue.push(next);
                }
                // All its words have now been visited, so it need not be read again.
                buckets.delete(key);
            }
        }
    }
    return 0;
}
