// Breadth-first search from both ends, always growing the smaller side by one whole level.
// For N words of L letters: O(26 * N * L^2) time at worst, often far less, and O(N * L) space.
function ladderLength(beginWord: string, endWord: string, wordList: string[]): number {
    const unvisited = new Set(wordList);
    if (!unvisited.delete(endWord)) return 0;
    unvisited.delete(beginWord);

    let near = new Set([beginWord]);
    let far = new Set([endWord]);
    for (let length = 2; near.size > 0; length++) {
        if (near.size > far.size) [near, far] = [far, near];
        const nextLevel = new Set<string>();
        for (const word of near) {
            for (let i = 0; i < word.length; i++) {
                const [before, after] = [word.slice(0, i), word.slice(i + 1)];
                for (const letter of "abcdefghijklmnopqrstuvwxyz") {
                    const next = before + letter + after;
                    if (far.has(next)) return length;
                    if (unvisited.delete(next)) nextLevel.add(next);
                }
            }
        }
        near = nextLevel;
    }
    return 0;
}
