type OverSet = (beginWord: string, endWord: string, wordList: Set<string>) => number;

const impl: Record<"ladderLength", OverSet> = {
    ladderLength(beginWord: string, endWord: string, wordList: Set<string>): number {
        if (!wordList.has(endWord)) return 0;
        const words = new Set<string>(wordList);
        let ring: string[] = [beginWord];
        for (let depth = 1; ring.length > 0; depth++) {
            const found: string[] = [];
            for (const w of ring) {
                if (w === endWord) return depth;
                for (let i = 0; i < w.length; i++) {
                    for (const c of "abcdefghijklmnopqrstuvwxyz") {
                        const x = w.slice(0, i) + c + w.slice(i + 1);
                        if (words.delete(x)) found.push(x);
                    }
                }
            }
            ring = found;
        }
        return 0;
    },
};

const overList = (inner: OverSet) => (a: string, b: string, list: string[]): number =>
    inner(a, b, new Set(list.slice()));

const version = 2, ladderLength = overList(impl.ladderLength);
