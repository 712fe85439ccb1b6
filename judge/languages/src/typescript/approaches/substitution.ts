// Breadth-first search that tries all 26 letters at each position.
// For N words of L letters: O(26 * N * L^2) time and O(N * L) space.
function ladderLength(beginWord: string, endWord: string, wordList: string[]): number {
    const unvisited = new Set(wordList);
    if (!unvisited.has(endWord)) return 0;
    unvisited.delete(beginWord);

    let level = [beginWord];
    for (let length = 1; level.length > 0; length++) {
        const nextLevel: string[] = [];
        for (const word of level) {
            if (word === endWord) return length;
            for (let i = 0; i < word.length; i++) {
                const [before, after] = [word.slice(0, i), word.slice(i + 1)];
                for (const letter of "abcdefghijklmnopqrstuvwxyz") {
                    const next = before + letter + after;
                    // Removing a word as it is queued means that it is queued only once.
                    if (unvisited.delete(next)) nextLevel.push(next);
                }
            }
        }
        level = nextLevel;
    }
    return 0;
}
