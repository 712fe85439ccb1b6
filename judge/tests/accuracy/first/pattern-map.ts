function ladderLength(beginWord: string, endWord: string, wordList: string[]): number {
    const mask = (w: string, i: number): string => w.substring(0, i) + '*' + w.substring(i + 1);
    const buckets = new Map<string, string[]>();
    for (const w of wordList) {
        for (let i = 0; i < w.length; i++) {
            buckets.set(mask(w, i), [w]);
        }
    }

    const visited = new Set<string>([beginWord]);
    const queue: [string, number][] = [[beginWord, 1]];
    for (let head = 0; head < queue.length; head++) {
        const [word, depth] = queue[head];
        if (word === endWord) {
            return depth;
        }
        for (let i = 0; i < word.length; i++) {
            for (const next of buckets.get(mask(word, i)) ?? []) {
                if (!visited.has(next)) {
                    visited.add(next);
                    queue.push([next, depth + 1]);
                }
            }
        }
    }
    return 0;
}
