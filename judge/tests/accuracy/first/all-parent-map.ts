function findLadders(beginWord: string, endWord: string, wordList: string[]): string[][] {
    const dict = new Set<string>(wordList);
    const depth = new Map<string, number>([[beginWord, 0]]);
    const parents = new Map<string, string[]>();
    const queue: string[] = [beginWord];
    while (queue.length > 0 && !depth.has(endWord)) {
        const word = queue.shift()!;
        const d = depth.get(word)!;
        for (let i = 0; i < word.length; i++) {
            for (let c = 0; c < 26; c++) {
                const next = word.slice(0, i) + String.fromCharCode(97 + c) + word.slice(i + 1);
                if (!dict.has(next)) {
                    continue;
                }
                if (!depth.has(next)) {
                    depth.set(next, d + 1);
                    parents.set(next, [word]);
                    queue.push(next);
                } else if (depth.get(next) === d + 1) {
                    parents.get(next)!.push(word);
                }
            }
        }
    }

    const result: string[][] = [];
    const path: string[] = [];
    function visit(word: string): void {
        path.push(word);
        if (word === beginWord) {
            result.push(path.reverse());
        }
        for (const p of parents.get(word) ?? []) {
            visit(p);
        }
        path.pop();
    }
    visit(endWord);
    return result;
}
