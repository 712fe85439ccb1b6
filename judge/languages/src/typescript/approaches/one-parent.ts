// Breadth-first search that notes where each word came from, and then walks back from the end.
// For N words of L letters: O(26 * N * L^2) time and O(N * L) space.
function findLadder(beginWord: string, endWord: string, wordList: string[]): string[] {
    const unvisited = new Set(wordList);
    unvisited.delete(beginWord);

    const parents = new Map<string, string>();
    const queue = [beginWord];
    while (queue.length > 0 && !parents.has(endWord)) {
        const word = queue.shift()!;
        for (let i = 0; i < word.length; i++) {
            const [before, after] = [word.slice(0, i), word.slice(i + 1)];
            for (const letter of "abcdefghijklmnopqrstuvwxyz") {
                const next = before + letter + after;
                if (!unvisited.delete(next)) continue;
                parents.set(next, word);
                queue.push(next);
            }
        }
    }
    if (!parents.has(endWord)) return [];

    const ladder = [endWord];
    for (let word = parents.get(endWord); word !== undefined; word = parents.get(word)) {
        ladder.push(word);
    }
    return ladder.reverse();
}
