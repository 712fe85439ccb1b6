function ladderLength(beginWord: string, endWord: string, wordList: string[]): number {
    const words: string[] = [beginWord, ...wordList.filter((w) => w !== beginWord)];
    const goal: number = words.indexOf(endWord);
    if (goal === -1) return 0;

    const links: number[][] = new Array(words.length).fill([]);
    for (let a = 0; a < words.length; a++) {
        for (let b = a + 1; b < words.length; b++) {
            if (singleChange(words[a], words[b])) {
                links[a].push(b);
                links[b].push(a);
            }
        }
    }

    const rank = new Int32Array(words.length);
    rank[0] = 1;
    const order: number[] = [0];
    for (const node of order) {
        for (const other of links[node]) {
            if (rank[other] === 0) {
                rank[other] = rank[node] + 1;
                order.push(other);
            }
        }
    }
    return rank[goal];
}

function singleChange(x: string, y: string): boolean {
    let changes = 0;
    for (let i = 0; i < x.length && changes < 2; i++) {
        if (x[i] !== y[i]) changes++;
    }
    return changes === 1;
}
