// A pattern of the begin word may have no bucket. The types above the error take up lines of their own.
interface Entry {
    word: string;
    steps: number;
}

function ladderLength(
    beginWord: string,
    endWord: string,
    wordList: string[],
): number {
    const patterns = (word: string) => [...word].map((_, i) => `${word.slice(0, i)}*${word.slice(i + 1)}`);
    const buckets: Record<string, string[]> = {};
    for (const word of wordList) for (const key of patterns(word)) (buckets[key] ??= []).push(word);
    const queue: Entry[] = [{ word: beginWord, steps: 1 }];
    for (const { word, steps } of queue) {
        if (word === endWord) return steps;
        for (const key of patterns(word)) {
            const others = buckets[key].splice(0); // fails here
            queue.push(...others.map((other) => ({ word: other, steps: steps + 1 })));
        }
    }
    return 0;
}
